import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** A failure that the user can act on, shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Standard output belongs to the program being launched.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** @param {() => Promise<number>} command Resolves to the exit code. */
export async function main(command) {
  try {
    process.exit(await command());
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exit(1);
  }
}

/**
 * @param {string} file
 * @returns {string | undefined}
 */
export function readIfPresent(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

/**
 * @param {string} folder
 * @returns {import('node:fs').Dirent[]}
 */
export function entriesOf(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (isAbsence(error)) return [];
    throw error;
  }
}

/**
 * @param {string} base
 * @param {string} folder Relative to `base`.
 * @returns {string[]} Paths relative to `base`, with forward slashes.
 */
export function filesUnder(base, folder) {
  return entriesOf(path.join(base, folder)).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(base, `${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

/**
 * A package's own script, since the shims in `node_modules/.bin` need a shell on Windows.
 * @param {string} script
 * @returns {string}
 */
export function packageScript(script) {
  const [name = ''] = script.split('/');
  // Where we are ourselves an installed package, ours may lie in a folder above.
  const holder = createRequire(import.meta.url)
    .resolve.paths(name)
    ?.find((folder) => existsSync(path.join(folder, name)));
  return path.join(holder ?? path.join(root, 'node_modules'), script);
}

/** @param {unknown} error */
function isAbsence(error) {
  return error instanceof Error && 'code' in error && error.code === 'ENOENT';
}
