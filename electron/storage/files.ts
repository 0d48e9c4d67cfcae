import { createHash, randomBytes } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { z } from 'zod';
import { Refusal } from '#shared/failures/failure.ts';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The `code` of a system or SQLite error; empty for any other. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** `write` fills a temporary file, which takes the place of `file` only once it is complete. */
export async function replaceFile<Value>(
  file: string,
  write: (temporary: string) => Promise<Value>,
): Promise<Value> {
  const temporary = path.join(path.dirname(file), `.${randomBytes(8).toString('hex')}.part`);
  try {
    const value = await write(temporary);
    await rename(temporary, file);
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
    return schema.safeParse(JSON.parse(String(content))).data;
  } catch {
    return undefined;
  }
}

/** Renames a file that cannot be used, with its SQLite journal if it has one, and returns its new path. */
export function setAside(file: string): string {
  const { dir, name, ext } = path.parse(file);
  const aside = path.join(dir, `${name}.set-aside-${stampOf(Date.now())}${ext}`);
  for (const suffix of ['-wal', '-shm', '']) {
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  }
  return aside;
}
