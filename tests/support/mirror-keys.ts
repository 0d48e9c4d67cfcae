import { rmSync } from 'node:fs';
import path from 'node:path';
import { copyTables, openEncrypted, using } from '#electron/books/database.ts';
import { systemKeychain } from '#electron/storage/keychain.ts';
import { Keyring } from '#electron/vault/keyring.ts';

/** A mirror that a test writes itself. */
export const keyed = (file: string) => ({ file, key: 'c1'.repeat(32) });

/** The vault that holds a file, for a member whose key is in the keychain. */
export async function membersVault(file: string) {
  const vault = await (await Keyring.of(path.dirname(file), systemKeychain)).openUnasked();
  if (!vault) throw new Error(`The keychain has no key for ${file}`);
  return vault;
}

export const membersMirror = async (file: string) => ({ file, key: (await membersVault(file)).mirrorKey });

/** Puts the rows of a test's mirror in place of a member's. */
export async function replaceMirror(file: string, source: string) {
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
  using(openEncrypted(await membersMirror(file)), (to) => {
    using(openEncrypted(keyed(source)), (from) => copyTables(from, to));
    to.pragma('journal_mode = WAL');
  });
}
