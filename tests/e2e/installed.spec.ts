import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { registerMember } from '../support/api.ts';
import { projectRoot, temporaryFolder } from '../support/folders.ts';
import { exec, systemEnv } from '../support/packaged.ts';
import { skipUnlessLinux } from '../support/programs.ts';
import { buyAndExport } from '../support/shipped-flow.ts';
import { useShippedServer } from '../support/shipped-server.ts';
import { test } from '../support/terminal.ts';

test.skip(skipUnlessLinux('the commands installed by npm'));

/** Undoes what `npm test` has set, so that the commands must find an Electron by themselves. */
const unset = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name, value]) =>
      name === 'ELECTRON_OVERRIDE_DIST_PATH'
        ? value.includes('/cimaise/electron-')
        : /^(XDG_CACHE_HOME|DATABASE_URL|npm_(config_(local_)?prefix|lifecycle_.*|package_.*))$/.test(name),
    )
    .map(([name]) => [name, undefined]),
);
const env = { ...systemEnv, ...unset };

let folder;
const inside = (...names) => path.join(folder.path, ...names);
const run = (program, ...args) => exec(program, args, { cwd: folder.path, env });
const install = (...args) => run('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);
test.beforeEach(() => void (folder = temporaryFolder()));
test.afterEach(() => exec('rm', ['-rf', folder.path]));

async function useCommands(launch, bin) {
  const [cimaise, cimaiseServer] = ['cimaise', 'cimaise-server'].map((name) => path.join(bin, name));
  expect((await run(cimaise, '--version')).stdout).toMatch(/^\d+\.\d+\.\d+/);
  writeFileSync(inside('works.csv'), 'title,artist,width_cm,height_cm,price\nHarbour,Test Artist,30,20,25\n');
  await run(cimaiseServer, 'import', 'works.csv', '--open', '--data', 'market');
  const server = spawn(cimaiseServer, ['serve', '--practice', '--port', '0', '--data', 'market'], {
    cwd: folder.path,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
    expect(String(line)).toMatch(/^listening on /);
    const url = line.split(' ').at(-1);
    const { email, password } = await registerMember(url);
    const terminal = await launch({ executable: cimaise, server: url, env: unset });
    expect(await terminal.app.evaluate(({ app }) => app.getAppPath())).toContain(folder.path);
    expect(await terminal.bridge('api', 'session.signIn', { email, password })).toMatchObject({ ok: true });
    await buyAndExport(terminal);
    await terminal.close();
    await useShippedServer(url);
  } finally {
    server.kill();
  }
  expect(await ended).toEqual([0, null]);
  await run(cimaiseServer, 'audit', '--data', 'market');
}

test('the tarball, installed globally, gives both commands', async ({ launch }) => {
  test.slow();
  const { stdout } = await exec('npm', ['pack', '--pack-destination', folder.path], {
    cwd: projectRoot,
    env,
  });
  await install('--global', '--prefix', inside('global'), inside(stdout.trim().split('\n').at(-1)));
  const installed = inside('global/lib/node_modules/cimaise');
  expect(readdirSync(installed).sort()).toEqual([
    'README.md',
    'dist',
    'node_modules',
    'package.json',
    'scripts',
  ]);
  expect(existsSync(path.join(installed, 'node_modules/fastify'))).toBe(false);
  await useCommands(launch, inside('global/bin'));
});

test('a git address, installed in a project, builds itself and gives both commands', async ({ launch }) => {
  test.slow();
  // The files as they are now, committed or not.
  const repository = inside('cimaise.git');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const git = (...args) =>
    run('git', ...author, '--git-dir', repository, '--work-tree', projectRoot, ...args);
  await run('git', 'init', '--bare', repository);
  await git('add', '--all');
  await git('commit', '--message', 'Test');
  writeFileSync(inside('package.json'), '{}');
  await install(`git+${pathToFileURL(repository).href}`);
  await useCommands(launch, inside('node_modules/.bin'));
});
