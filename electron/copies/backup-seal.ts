import { createHash } from 'node:crypto';
import { closeSync, fstatSync, fsyncSync, openSync, readSync, writeFileSync } from 'node:fs';
import { Refusal } from '#shared/failures/failure.ts';

/** SQLite's `application_id` of a backup: the letters CIMB. */
export const BACKUP_ID = 0x43_49_4d_42;

const SQLITE_MAGIC = Buffer.from('SQLite format 3\0');
/** Where SQLite's header keeps each figure. */
const HEADER = { pageSize: 16, pages: 28, applicationId: 68, length: 100 };
const DIGEST_BYTES = 32;
const CHUNK_BYTES = 2 ** 20;

function withFile<Value>(file: string, flags: string, work: (descriptor: number) => Value): Value {
  const descriptor = openSync(file, flags, 0o600);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
}

function digestOf(descriptor: number, length: number, each?: (chunk: Buffer) => void): Buffer {
  const hash = createHash('sha256');
  for (let position = 0; position < length; position += CHUNK_BYTES) {
    const chunk = readAt(descriptor, position, Math.min(CHUNK_BYTES, length - position));
    hash.update(chunk);
    each?.(chunk);
  }
  return hash.digest();
}

/** Ends a database with its SHA-256. SQLite ignores what follows its last page, and cannot itself tell a changed amount. */
export function seal(file: string): void {
  withFile(file, 'a+', (descriptor) => {
    writeFileSync(descriptor, digestOf(descriptor, fstatSync(descriptor).size));
    fsyncSync(descriptor);
  });
}

/** The length of the database in a backup. Any other file is refused from its first bytes, whatever its size. */
function databaseLength(descriptor: number, named: { file: string }): number {
  const header = readAt(descriptor, 0, HEADER.length);
  if (!header.subarray(0, SQLITE_MAGIC.length).equals(SQLITE_MAGIC)) throw new Refusal('not_a_backup', named);
  if (header.length < HEADER.length) throw new Refusal('backup_truncated', named);
  if (header.readUInt32BE(HEADER.applicationId) !== BACKUP_ID) throw new Refusal('not_a_backup', named);
  const pageSize = header.readUInt16BE(HEADER.pageSize);
  const length = (pageSize === 1 ? 2 ** 16 : pageSize) * header.readUInt32BE(HEADER.pages);
  if (fstatSync(descriptor).size < length + DIGEST_BYTES) throw new Refusal('backup_truncated', named);
  return length;
}

/** Writes the database of `backup` as `file`, and refuses unless it is the one that was sealed. */
export function unseal(backup: string, file: string, named: { file: string }): void {
  withFile(backup, 'r', (source) => {
    const length = databaseLength(source, named);
    withFile(file, 'wx', (target) => {
      const digest = digestOf(source, length, (chunk) => writeFileSync(target, chunk));
      if (!digest.equals(readAt(source, length, DIGEST_BYTES))) throw new Refusal('backup_damaged', named);
      fsyncSync(target);
    });
  });
}
