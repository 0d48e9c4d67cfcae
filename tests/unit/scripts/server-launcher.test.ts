import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, scratchProject } from './scratch-project.ts';

const waitForSignal = `
  process.once('SIGTERM', () => { console.log('stopped'); process.exit(7); });
  setInterval(() => {}, 1000);
  console.log('ready');`;

/** Starts the launcher as npm does, on a command line made of `source`. */
function launch(source: string, args: string[] = [], typedIn = process.cwd()) {
  const project = scratchProject({ 'server/main.ts': source });
  const launcher = spawn(process.execPath, [path.join(project, 'scripts/server.mjs'), ...args], {
    cwd: project,
    env: { ...process.env, npm_lifecycle_event: 'server', INIT_CWD: typedIn },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void launcher.kill());
  let output = '';
  launcher.stdout.on('data', (chunk) => (output += chunk));
  // The pipe closes only when the server has ended too.
  const result = once(launcher, 'close').then(([code]) => ({ code, output }));
  return { launcher, result };
}

test("passes on the arguments, the user's folder and the exit code, and prints nothing of its own", async () => {
  const folder = scratchFolder();
  const args = ['import', 'mes œuvres.csv', '--json'];
  const source = `const code: number = 3;
    console.log(JSON.stringify([process.cwd(), ...process.argv.slice(2)]));
    process.exitCode = code;`;
  expect(await launch(source, args, folder).result).toEqual({
    code: 3,
    output: `${JSON.stringify([folder, ...args])}\n`,
  });
});

test.skipIf(process.platform === 'win32').each([
  ['SIGTERM', 7],
  ['SIGKILL', null],
] as const)('the server shuts down in order when the launcher gets %s', async (signal, code) => {
  const { launcher, result } = launch(waitForSignal);
  await once(launcher.stdout, 'data');
  launcher.kill(signal);
  expect(await result).toEqual({ code, output: 'ready\nstopped\n' });
});
