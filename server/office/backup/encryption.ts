import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { ReadableStream } from 'node:stream/web';
import { Decrypter, Encrypter, Stanza } from 'age-encryption';
import { OperatorError } from '#server/platform/operator-error.ts';
import { Damaged, type BackupFile } from './format.ts';

// An encrypted backup is a plain one inside an age file (age-encryption.org/v1).

const AGE_MAGIC = 'age-encryption.org/v1\n';
const MAX_HEADER_BYTES = 2 ** 18;
/** Tells a backup from other age files without its key. Age skips stanzas that it does not know, but allows none beside a passphrase. */
const MARK = 'cimaise-backup';

export type Encryption = { readonly passphrase: string } | { readonly recipients: readonly string[] };

export interface Keys {
  readonly passphrase?: string | undefined;
  /** A file of age's secret keys, as `age-keygen` writes it. */
  readonly identityFile?: string | undefined;
}

type Bytes = AsyncIterable<Uint8Array>;

function addRecipient(encrypter: Encrypter, recipient: string): void {
  try {
    encrypter.addRecipient(recipient.trim());
  } catch {
    // It is not quoted, in case it is the secret key.
    throw new OperatorError('--to takes an age public key, which starts with "age1". Nothing was written.');
  }
}

/** A step of a pipeline. A bad recipient is refused at once. */
export function encrypting(encryption: Encryption): (content: Bytes) => Bytes {
  const encrypter = new Encrypter();
  if ('passphrase' in encryption) {
    encrypter.setPassphrase(encryption.passphrase);
  } else {
    for (const recipient of encryption.recipients) addRecipient(encrypter, recipient);
    encrypter.addRecipient({ wrapFileKey: () => [new Stanza([MARK], new Uint8Array())] });
  }
  return async function* (content) {
    yield* await encrypter.encrypt(ReadableStream.from(content));
  };
}

function startOf(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: MAX_HEADER_BYTES })).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') throw new OperatorError(`${file} does not exist.`);
    throw error.code === 'EISDIR' ? new OperatorError(`${file} is a folder, not a backup.`) : error;
  });
}

const isAge = (start: Buffer): boolean => start.toString('latin1', 0, AGE_MAGIC.length) === AGE_MAGIC;

export async function isBackupForRecipients(file: string): Promise<boolean> {
  const start = await startOf(file);
  return isAge(start) && start.includes(`\n-> ${MARK}\n`);
}

async function addIdentities(decrypter: Decrypter, identityFile: string): Promise<void> {
  const keys = (await readFile(identityFile, 'utf8')).match(/^AGE-SECRET-KEY-\S+/gm) ?? [''];
  try {
    for (const key of keys) decrypter.addIdentity(key);
  } catch {
    throw new OperatorError(`${identityFile} does not hold an age secret key, as age-keygen writes it.`);
  }
}

async function fileKeyOf(
  file: string,
  start: Buffer,
  { passphrase, identityFile }: Keys,
): Promise<Uint8Array> {
  const decrypter = new Decrypter();
  const byPassphrase = start.indexOf('-> scrypt ') === AGE_MAGIC.length;
  if (byPassphrase) {
    if (passphrase === undefined)
      throw new OperatorError(`${file} is encrypted with a passphrase. Give it in BACKUP_PASSPHRASE.`);
    decrypter.addPassphrase(passphrase);
  } else {
    if (identityFile === undefined)
      throw new OperatorError(
        `${file} is encrypted to an age key. Name the secret key's file with --identity.`,
      );
    await addIdentities(decrypter, identityFile);
  }
  return decrypter.decryptHeader(start).catch((error: Error) => {
    if (!error.message.startsWith('no identity matched')) throw new Damaged(file, 'its start is unreadable');
    const given = byPassphrase ? 'BACKUP_PASSPHRASE' : identityFile;
    throw new OperatorError(`${given} does not open ${file}. Nothing was restored.`);
  });
}

async function* decrypted(file: string, fileKey: Uint8Array): Bytes {
  const decrypter = new Decrypter();
  decrypter.addIdentity({ unwrapFileKey: () => fileKey });
  const encrypted = createReadStream(file);
  try {
    yield* await decrypter.decrypt(ReadableStream.from<Uint8Array>(encrypted));
  } catch (error) {
    // The system's errors carry a code, and the cipher's do not.
    throw error instanceof Error && 'code' in error
      ? error
      : new Damaged(file, 'it was altered or cut short');
  } finally {
    encrypted.destroy();
  }
}

/** Plain or encrypted. The key is found once, since a passphrase is slow to try and the file is read several times. */
export async function openBackup(file: string, keys: Keys): Promise<BackupFile> {
  const start = await startOf(file);
  if (!isAge(start)) return { file, read: () => createReadStream(file) };
  const fileKey = await fileKeyOf(file, start, keys);
  return { file, read: () => decrypted(file, fileKey) };
}
