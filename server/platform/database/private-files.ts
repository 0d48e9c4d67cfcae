import { chmodSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { OperatorError } from '../operator-error.ts';

const OWNER_ONLY = 0o600;
const OTHERS = 0o077;
const SUFFIXES = ['', '-wal', '-shm', '-journal'];

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function create(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    // An existing file is never opened here: closing it would drop this process's SQLite locks on it.
    writeFileSync(file, '', { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

function closeToOthers(file: string): void {
  try {
    if (statSync(file).mode & OTHERS) chmodSync(file, OWNER_ONLY);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return;
    throw new OperatorError(
      `${file} cannot be made private (${codeOf(error)}). Run this as the user who owns it.`,
    );
  }
}

/** Creates a SQLite file if need be, and leaves it to its owner alone. SQLite gives later journals the same mode. */
export function preparePrivateDatabase(file: string): void {
  create(file);
  for (const suffix of SUFFIXES) closeToOthers(file + suffix);
}
