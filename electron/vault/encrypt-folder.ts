import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { card, saveCard } from '../copies/card.ts';
import { PICTURES_FOLDER } from '../copies/folders.ts';
import { removeFolder } from '../copies/scratch.ts';
import { errorCode, move, parseJson } from '../storage/files.ts';
import type { Keychain } from '../storage/keychain.ts';
import { hasKeyFile, Keyring, newVault } from './keyring.ts';
import { MemberFiles } from './member-files.ts';
import type { Vault } from './vault.ts';

/** Beside a member's folder: its encrypted twin while that is being written, then the clear one until it is deleted. */
const TWIN = '.encrypting';
const CLEAR = '.clear';

/** False if SQLite cannot read it. */
async function copyMirror(file: string, vault: Vault, name: string): Promise<boolean> {
  const { copyEncrypted, openClear, using } = await import('../books/database.ts');
  try {
    using(openClear(file), (clear) =>
      copyEncrypted(clear, { file: vault.pathOf(name), key: vault.mirrorKey }),
    );
    return true;
  } catch (error) {
    if (/^SQLITE_(?:CORRUPT|NOTADB|CONSTRAINT)/.test(errorCode(error))) return false;
    throw error;
  }
}

async function fill(vault: Vault, folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile() && !/(?:\.part|-shm)$/.test(entry.name))
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)));
  const copied = new Set<string>();
  for (const name of names.filter((each) => each.endsWith('.sqlite'))) {
    if (await copyMirror(path.join(folder, name), vault, name)) copied.add(name).add(`${name}-wal`);
  }
  // A damaged mirror is among the rest, and so is kept byte for byte.
  for (const name of names.filter((each) => !copied.has(each))) {
    const content = await readFile(path.join(folder, name));
    const described = /^books.*\.json$/.test(name) && parseJson(card, content);
    if (described) await saveCard(vault, vault.pathOf(name.replace(/json$/, 'sqlite')), described);
    else if (path.dirname(name) === PICTURES_FOLDER)
      await MemberFiles.in(vault).put(path.basename(name), content);
    else await vault.save(name, content);
  }
}

/** The member's folder that `folder` is, or was left beside by an interrupted encryption. */
export function ownFolder(folder: string): string {
  return [TWIN, CLEAR].includes(path.extname(folder)) ? folder.slice(0, folder.lastIndexOf('.')) : folder;
}

/**
 * Encrypts a folder that release 0.1.0 wrote, if that is not done yet. The clear one moves only once its twin is whole,
 * so after a kill at any step, running this again finishes the work.
 */
export async function encryptFolder(folder: string, keychain: Keychain): Promise<void> {
  const [twin, clear] = [folder + TWIN, folder + CLEAR];
  if (existsSync(folder) && !hasKeyFile(folder)) {
    await (await Keyring.of(twin, keychain)).erase();
    await removeFolder(twin);
    const vault = newVault(twin);
    await (await Keyring.of(twin, keychain)).hold(vault);
    await fill(vault, folder);
    await move(folder, clear);
  }
  if (!existsSync(clear)) return;
  if (!existsSync(folder)) await move(twin, folder);
  await removeFolder(clear);
}
