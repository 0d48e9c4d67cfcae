import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';
import { projectRoot } from './folders.ts';

export const exec = promisify(execFile);

/** The contributor's own Node. Tests run on Electron's, which takes an asar file for a folder. */
const systemNode = process.env.npm_node_execpath ?? 'node';
export const systemEnv = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, NODE_COMPILE_CACHE: undefined };

/** The package's default marketplace. It is never called: a test gives its own, which would spoil the cache. */
export const PACKAGED_SERVER = 'https://market.invalid';

const digest = (...parts) => createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 12);
const read = (file) => readFileSync(join(projectRoot, file), 'utf8');

/** Outside the checkout, so that nothing is found in its `node_modules`. Packages of earlier builds are removed. */
async function shelf() {
  const checkout = join(tmpdir(), `cimaise-packages-${digest(projectRoot)}`);
  const build = digest(read('dist/.fingerprint'), read('electron-builder.yml'), PACKAGED_SERVER);
  mkdirSync(join(checkout, build), { recursive: true });
  for (const name of readdirSync(checkout)) {
    if (name !== build) await exec('rm', ['-rf', join(checkout, name)]);
  }
  return join(checkout, build);
}

/** Test files run in several processes, and one of them builds. */
async function exclusively(lock, work) {
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      const holder = await exec('cat', [lock]).catch(() => ({ stdout: '' }));
      if (!existsSync(`/proc/${holder.stdout}`)) rmSync(lock, { force: true });
      await sleep(200);
    }
  }
  try {
    await work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * The packaged Linux app, built once for each content of `dist`. Do not change its files.
 * `shipped` is the folder as released. `folder` is a copy with the inspector's fuse back on, which Playwright needs,
 * and `executable` is its program.
 */
export async function packagedApp() {
  const output = join(await shelf(), 'app');
  const [shipped, folder, done] = ['linux-unpacked', 'inspectable', 'done'].map((name) => join(output, name));
  const executable = join(folder, 'cimaise');
  await exclusively(`${output}.lock`, async () => {
    if (existsSync(done)) return;
    await exec('rm', ['-rf', output]);
    const inherited = Object.entries(systemEnv).filter(([name]) => !name.startsWith('CIMAISE_'));
    const target = ['--test-build', '--linux', 'dir', `--config.directories.output=${output}`];
    await exec(systemNode, [join(projectRoot, 'scripts/package.mjs'), ...target], {
      env: { ...Object.fromEntries(inherited), CIMAISE_DEFAULT_SERVER: PACKAGED_SERVER },
    }).catch((error) => {
      throw new Error(`Packaging failed.\n${error.stdout}${error.stderr}`);
    });
    await exec('cp', ['-al', shipped, folder]);
    rmSync(executable);
    copyFileSync(join(shipped, 'cimaise'), executable);
    await flipFuses(executable, {
      version: FuseVersion.V1,
      [FuseV1Options.EnableNodeCliInspectArguments]: true,
    });
    writeFileSync(done, '');
  });
  return { shipped, folder, executable };
}
