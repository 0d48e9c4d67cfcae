import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import { log } from '../log.ts';
import { namesIn } from '../storage/files.ts';
import type { Keychain } from '../storage/keychain.ts';
import { Keyring } from '../vault/keyring.ts';
import { removeFolder } from './scratch.ts';

/** Deletes a vault that is not in use, then its key. */
export async function removeVault(folder: string, keychain: Keychain): Promise<void> {
  const keyring = await Keyring.of(folder, keychain);
  try {
    await removeFolder(folder);
  } catch (error) {
    log.error('Removing a copy failed', error);
    throw new Refusal('copy_not_removed', { folder });
  }
  await keyring.erase();
}

/** Deletes all that this computer holds of a member who is not signed in: their folder, and those beside it. */
export async function forgetMember(folder: string, keychain: Keychain): Promise<void> {
  const parent = path.dirname(folder);
  for (const name of await namesIn(parent)) {
    if (name.split('.')[0] === path.basename(folder)) await removeVault(path.join(parent, name), keychain);
  }
}
