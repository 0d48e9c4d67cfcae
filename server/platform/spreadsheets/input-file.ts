import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { OperatorError } from '../operator-error.ts';
import { BadValue } from './problem.ts';

export const MEGABYTE = 1_000_000;
const MAX_FILE_BYTES = 20 * MEGABYTE;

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

function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 3);
  if (mark.startsWith('fffe') || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  if (mark.startsWith('feff') || (bytes[0] === 0 && bytes[1] !== 0)) return 'utf-16be';
  return mark === 'efbbbf' || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** A ZIP archive, as XLSX and ODS are, or the container of XLS and of encrypted workbooks. */
export function isPackage(bytes: Buffer): boolean {
  return ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
}

export function decodeText(bytes: Buffer): string {
  if (isPackage(bytes))
    throw new BadValue('is a workbook or a ZIP archive. Save it as CSV, or unzip it, first.');
  const decoder = new TextDecoder(encodingOf(bytes));
  // Streaming avoids a shortcut with which some versions of Node read Windows-1252 as Latin-1, losing € and œ.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0')) throw new BadValue('is not a text file.');
  if (text.trim() === '') throw new BadValue('is empty.');
  return text.replaceAll(/\r+\n?/g, '\n').normalize('NFC');
}

/** Gives a file's bytes to `read`, and names the file in what is wrong with it. */
export async function readInput<T>(path: string, read: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  try {
    return await read(await readBounded(path, MAX_FILE_BYTES));
  } catch (error) {
    throw error instanceof BadValue ? new OperatorError(`${path} ${error.message}`) : error;
  }
}
