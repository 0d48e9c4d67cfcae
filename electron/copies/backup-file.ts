import { createHash } from 'node:crypto';
import { open, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Decrypter, Encrypter } from 'age-encryption';
import { Refusal } from '#shared/failures/failure.ts';

/** SQLite's `application_id` of a backup: the letters CIMB. */
export const BACKUP_ID = 0x43_49_4d_42;

const AGE_MAGIC = 'age-encryption.org/v1\n';
const SQLITE_MAGIC = 'SQLite format 3\0';
/** Where SQLite's header keeps each figure. */
const HEADER = { pageSize: 16, pages: 28, applicationId: 68, length: 100 };
const DIGEST_BYTES = 32;

type Named = Readonly<Record<'file', string>>;

const startsWith = (bytes: Buffer, magic: string): boolean =>
  bytes.toString('latin1', 0, magic.length) === magic;

/** `file` must not exist yet. */
export async function writeBackupFile(file: string, database: Buffer, passphrase: string): Promise<void> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  await writeFile(file, await encrypter.encrypt(database), { flag: 'wx', mode: 0o600, flush: true });
}

async function firstBytes(file: string): Promise<Buffer> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEADER.length)).finally(() => handle.close());
  return buffer.subarray(0, bytesRead);
}

function requireBackupHeader(header: Buffer, named: Named): void {
  if (!startsWith(header, SQLITE_MAGIC)) throw new Refusal('not_a_backup', named);
  if (header.length < HEADER.length) throw new Refusal('backup_truncated', named);
  if (header.readUInt32BE(HEADER.applicationId) !== BACKUP_ID) throw new Refusal('not_a_backup', named);
}

async function decrypted(content: Buffer, passphrase: string, named: Named): Promise<Buffer> {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  const clear = await decrypter.decrypt(content).catch((error: unknown) => {
    throw String(error).includes('no identity matched')
      ? new Refusal('books_wrong_passphrase')
      : new Refusal('backup_damaged', named);
  });
  const database = Buffer.from(clear.buffer, clear.byteOffset, clear.length);
  requireBackupHeader(database, named);
  return database;
}

/** Release 0.1.0 wrote the database in clear, followed by its SHA-256. */
function withoutDigest(content: Buffer, named: Named): Buffer {
  const pageSize = content.readUInt16BE(HEADER.pageSize);
  const length = (pageSize === 1 ? 2 ** 16 : pageSize) * content.readUInt32BE(HEADER.pages);
  if (content.length < length + DIGEST_BYTES) throw new Refusal('backup_truncated', named);
  const database = content.subarray(0, length);
  const digest = createHash('sha256').update(database).digest();
  if (!digest.equals(content.subarray(length, length + DIGEST_BYTES)))
    throw new Refusal('backup_damaged', named);
  return database;
}

/** The database that was saved in a backup. Any other file is refused from its first bytes, whatever its size. */
export async function readBackupFile(file: string, passphrase: string | undefined): Promise<Buffer> {
  const named = { file: path.basename(file) };
  const header = await firstBytes(file).catch(() => Promise.reject(new Refusal('backup_unreadable', named)));
  if (startsWith(header, AGE_MAGIC)) {
    if (passphrase === undefined) throw new Refusal('backup_encrypted', named);
    return decrypted(await readFile(file), passphrase, named);
  }
  requireBackupHeader(header, named);
  return withoutDigest(await readFile(file), named);
}
