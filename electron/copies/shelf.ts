import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import type { LocalCopy } from '#shared/ipc/copies.ts';
import type { Platform } from '../platform.ts';
import { move, stampOf } from '../storage/files.ts';
import { ownFolder } from '../vault/encrypt-folder.ts';
import { Keyring } from '../vault/keyring.ts';
import { cardFile, readLabel } from './card.ts';
import { besideFolder, filesLike, marketplacesFolder, MIRROR_NAME, SQLITE_SUFFIXES } from './folders.ts';

export interface Shelved {
  readonly file: string;
  readonly folder: string;
  readonly keyring: Keyring;
  readonly summary: LocalCopy;
}

function kindOf(file: string): LocalCopy['kind'] {
  const names = path.basename(path.dirname(file)) + path.basename(file);
  if (names.includes('.restored-')) return 'restored';
  return names.includes('.set-aside-') ? 'set-aside' : 'current';
}

/** Every mirror that has been synced to its end once, the latest first. Nothing is decrypted. */
export async function findCopies({ home, keychain }: Platform): Promise<Shelved[]> {
  const root = marketplacesFolder(home);
  const found = await Promise.all(
    (await filesLike('*/*/*/books*.sqlite', root)).map(async (file) => {
      const folder = path.dirname(file);
      const label = await readLabel(file);
      if (!label || ownFolder(folder) !== folder) return [];
      const keyring = await Keyring.of(folder, keychain);
      const { hint: name, marketplace, origin, syncedAt } = label;
      const id = path.relative(root, file);
      const summary = { id, kind: kindOf(file), name, secret: keyring.secret, marketplace, origin, syncedAt };
      return [{ file, folder, keyring, summary }];
    }),
  );
  return found.flat().toSorted((a, b) => b.summary.syncedAt - a.summary.syncedAt);
}

/** If the mirror has been set aside since its card was written, the card goes with it. */
export async function followSetAside(folder: string): Promise<void> {
  const mirror = path.join(folder, MIRROR_NAME);
  const label = await readLabel(mirror);
  if (!label) return;
  const since = path.join(folder, `books.set-aside-${stampOf(label.syncedAt)}.sqlite`);
  const moved = (await filesLike('books.set-aside-*.sqlite', folder))
    .toSorted()
    .find((file) => file >= since && !existsSync(cardFile(file)));
  if (moved) await move(cardFile(mirror), cardFile(moved));
}

/** Moves a restored vault to its owner's folder, or beside it if that exists. Returns where it is. */
export async function shelve(from: string, ownersFolder: string): Promise<string> {
  const folder = existsSync(ownersFolder) ? besideFolder(ownersFolder, 'restored') : ownersFolder;
  await mkdir(path.dirname(folder), { recursive: true, mode: 0o700 });
  await move(from, folder);
  return folder;
}

export async function unshelve(file: string): Promise<void> {
  // The journal first, so that it is never left for a later mirror of that name.
  for (const suffix of SQLITE_SUFFIXES.toReversed()) await rm(file + suffix, { force: true });
  await rm(cardFile(file), { force: true });
}
