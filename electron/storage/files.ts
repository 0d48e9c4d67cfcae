import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import stubborn from 'stubborn-fs';
import type { z } from 'zod';
import { Refusal } from '#shared/failures/failure.ts';

/** On Windows, an antivirus or an indexer holds a new file for a moment, and a rename fails until it lets go. */
const RENAME_RETRY_MS = 10_000;
/** Shorter, since the process does nothing else meanwhile. */
const BLOCKING_RENAME_RETRY_MS = 2000;

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The `code` of a system or SQLite error; empty for any other. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Renames a file or a folder, and keeps trying while another program holds it. */
export function move(from: string, to: string): Promise<void> {
  return stubborn.retry.rename({ timeout: RENAME_RETRY_MS })(from, to);
}

/**
 * The name typed in a save dialog, with `extension` (as `.csv`) at its end. The dialog asked before replacing only
 * the name as typed, so a completed name that is taken gets a number.
 */
export function withExtension(typed: string, extension: string): string {
  if (path.extname(typed).toLowerCase() === extension) return typed;
  const stem = typed.replace(/\.$/, '');
  let file = stem + extension;
  for (let copy = 2; existsSync(file); copy++) file = `${stem} (${copy})${extension}`;
  return file;
}

/** `write` fills a temporary file, which takes the place of `file` only once it is complete. */
export async function replaceFile<Value>(
  file: string,
  write: (temporary: string) => Promise<Value>,
): Promise<Value> {
  const temporary = path.join(path.dirname(file), `.${randomBytes(8).toString('hex')}.part`);
  try {
    const value = await write(temporary);
    await move(temporary, file);
    return value;
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Writes where the member chose, for them alone to read, and refuses with the file's name if it cannot. */
export async function writeChosenFile(file: string, content: Uint8Array): Promise<void> {
  try {
    await replaceFile(file, (temporary) => writeFile(temporary, content, { flush: true, mode: 0o600 }));
  } catch (error) {
    throw new Refusal(errorCode(error) === 'ENOSPC' ? 'disk_full' : 'cannot_write', {
      file: path.basename(file),
    });
  }
}

/** Atomic, on the disk when it returns, and readable by this user alone. */
export async function saveFile(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await replaceFile(file, (temporary) => writeFile(temporary, content, { flush: true, mode: 0o600 }));
}

export async function readIfPresent(file: string): Promise<Buffer<ArrayBuffer> | undefined> {
  try {
    return await readFile(file);
  } catch (error) {
    if (['ENOENT', 'EISDIR', 'ENOTDIR'].includes(errorCode(error))) return undefined;
    throw error;
  }
}

/** None if there is no such folder. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** An instant as it stands in the name of a file. */
export function stampOf(instant: number): string {
  return new Date(instant).toISOString().replaceAll(/\D/g, '');
}

/** Undefined if the content is missing, is not JSON, or does not fit the schema. */
export function parseJson<Value>(schema: z.ZodType<Value>, content?: Buffer | string): Value | undefined {
  try {
    // A file is read once, which does not repay compiling its schema.
    return schema.safeParse(JSON.parse(String(content)), { jitless: true }).data;
  } catch {
    return undefined;
  }
}

/** Renames a file that cannot be used, with its SQLite journal if it has one, and returns its new path. */
export function setAside(file: string): string {
  const { dir, name, ext } = path.parse(file);
  const aside = path.join(dir, `${name}.set-aside-${stampOf(Date.now())}${ext}`);
  const renameSync = stubborn.retry.renameSync({ timeout: BLOCKING_RENAME_RETRY_MS });
  for (const suffix of ['-wal', '-shm', '']) {
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  }
  return aside;
}
