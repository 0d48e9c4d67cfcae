import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { projectRoot } from './folders.ts';

export function launch(args, env, script = join(projectRoot, 'server/main.ts')) {
  const child = spawn(process.execPath, [script, ...args], {
    // All of a test's members come from one address.
    env: {
      ...process.env,
      ELECTRON_RUN_AS_NODE: '1',
      DATABASE_URL: '',
      ECB_RATES_URL: 'off',
      RATE_LIMIT: '0',
      ...env,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}

/** Runs an operator command to its end: `{ code, stdout, stderr }`. */
export function runServerCommand(args, env = {}, script?) {
  return launch(args, env, script).ended;
}

/** Runs `serve` as its own process, on any free port unless `args` names one. */
export async function startServerProcess(args, env = {}, script?) {
  const { child, output, ended } = launch(['serve', '--port', '0', ...args], env, script);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /^listening on (\S+)\n/m.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void ended.then(({ stderr }) => reject(new Error(`The server ended before listening: ${stderr}`)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return {
    url,
    port: new URL(url).port,
    output,
    stop,
    [Symbol.asyncDispose]: () => stop(),
  };
}
