import { readFile, stat } from 'node:fs/promises';
import { MAX_UPLOAD_BYTES } from '#shared/office/fields.ts';
import { OperatorError } from '../operator-error.ts';
import { BadValue } from './problem.ts';

export const MEGABYTE = 1_000_000;
export const MAX_FILE_BYTES = MAX_UPLOAD_BYTES;

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes > maxBytes)
    throw new BadValue({
      en: `is larger than the limit of ${maxBytes / MEGABYTE} MB.`,
      fr: `dépasse la limite de ${maxBytes / MEGABYTE} Mo.`,
    });
}

/** Looks at the size first, so that a huge file, a pipe or a device is never read. */
export async function readBounded(path: string, maxBytes: number): Promise<Buffer> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new BadValue('is not a file.');
    checkSize(stats.size, maxBytes);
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

/** Names the file in what `read` finds wrong with it. */
export async function namingFile<T>(name: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    throw new OperatorError({ en: `${name} ${error.text.en}`, fr: `${name} ${error.text.fr}` });
  }
}

/** Gives a file's bytes to `read`, and names the file in what is wrong with it. */
export function readInput<T>(path: string, read: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  return namingFile(path, async () => read(await readBounded(path, MAX_FILE_BYTES)));
}
