import { readFile, stat } from 'node:fs/promises';
import { OperatorError } from '../operator-error.ts';
import { BadValue } from './problem.ts';

export const MEGABYTE = 1_000_000;
export const MAX_FILE_BYTES = 20 * MEGABYTE;

/** Looks at the size first, so that a huge file, a pipe or a device is never read. */
export async function readBounded(path: string, maxBytes: number): Promise<Buffer> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new BadValue('is not a file.');
    if (stats.size > maxBytes) throw new BadValue(`is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
    return await readFile(path);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new BadValue(
      error.code === 'ENOENT' ? 'does not exist.' : `cannot be read (${String(error.code)}).`,
    );
  }
}

/** A ZIP archive, as XLSX and ODS are, or the container of XLS and of encrypted workbooks. */
export function isPackage(bytes: Buffer): boolean {
  return ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
}

/** Gives a file's bytes to `read`, and names the file in what is wrong with it. */
export async function readInput<T>(path: string, read: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  try {
    return await read(await readBounded(path, MAX_FILE_BYTES));
  } catch (error) {
    throw error instanceof BadValue ? new OperatorError(`${path} ${error.message}`) : error;
  }
}
