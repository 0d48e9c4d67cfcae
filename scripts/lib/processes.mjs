import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import { isatty } from 'node:tty';
import { stopWithParent } from './orphans.mjs';
import { root, SetupError } from './project.mjs';

/** @type {import('node:child_process').ChildProcess | undefined} */
let foreground;
/** @type {NodeJS.Signals | undefined} */
let interruption;
/** @type {(() => void)[]} */
const cleanups = [];

process.on('exit', () => {
  for (const cleanup of cleanups.toReversed()) cleanup();
});
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.on(signal, () => interrupt(signal));
}
// npm signals only the shell that it runs us in.
if (process.env.npm_lifecycle_event) stopWithParent();

/** @param {NodeJS.Signals} signal */
function interrupt(signal) {
  if (!foreground) process.exit(exitCodeOf(signal));
  // Ctrl-C in a terminal reaches the child by itself, and a second signal would cut its shutdown short.
  const alreadyTold = signal === interruption || (signal === 'SIGINT' && isatty(0));
  interruption = signal;
  if (!alreadyTold) foreground.kill(process.platform === 'win32' ? 'SIGTERM' : signal);
}

/** @param {NodeJS.Signals} signal */
function exitCodeOf(signal) {
  return 128 + constants.signals[signal];
}

/**
 * Runs however this process ends, last registered first.
 * @param {() => void} cleanup
 */
export function atExit(cleanup) {
  cleanups.push(cleanup);
}

/**
 * @param {string} name
 * @returns {string} A new folder, removed at exit.
 */
export function temporaryFolder(name) {
  const folder = mkdtempSync(path.join(tmpdir(), `cimaise-${name}-`));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * Runs a program in the foreground and forwards signals to it. After a signal, this process ends with it.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} Its exit code.
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    foreground = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
    foreground.on('error', (error) => reject(new SetupError(`Could not run ${program}: ${error.message}`)));
    foreground.on('exit', (code, signal) => {
      foreground = undefined;
      const exitCode = signal ? exitCodeOf(signal) : (code ?? 1);
      if (interruption) process.exit(exitCode);
      resolve(exitCode);
    });
  });
}

/**
 * Runs a set-up step, with all its output on standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function runStep(program, args, options = {}) {
  return (await run(program, args, { stdio: ['ignore', 2, 2], ...options })) === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {{ ok: boolean, output: string, errors: string }}
 */
export function capture(program, args, options = {}) {
  const result = spawnSync(program, args, { maxBuffer: 2 ** 26, ...options, encoding: 'utf8' });
  return {
    ok: result.status === 0,
    output: result.stdout ?? '',
    errors: result.error?.message ?? result.stderr,
  };
}

/**
 * @param {string} name
 * @param {string[]} [otherFolders] Searched after PATH.
 * @returns {string | undefined}
 */
export function findProgram(name, otherFolders = []) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return [...(process.env.PATH ?? '').split(path.delimiter), ...otherFolders]
    .filter(Boolean)
    .map((folder) => path.join(folder, file))
    .find((candidate) => existsSync(candidate));
}
