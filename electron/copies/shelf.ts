import { existsSync } from 'node:fs';
import { glob, mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { LocalCopy } from '#shared/ipc/copies.ts';
import { cardFile, readCard, saveCard, type Card } from './card.ts';
import { marketplacesFolder, memberFolder, MIRROR_NAME, SQLITE_SUFFIXES } from './folders.ts';

export interface Shelved {
  readonly file: string;
  readonly card: Card;
  readonly summary: LocalCopy;
}

function kindOf(file: string): LocalCopy['kind'] {
  const name = path.basename(file);
  if (name === MIRROR_NAME) return 'current';
  return name.startsWith('books.restored-') ? 'restored' : 'set-aside';
}

function shelved(home: string, file: string, card: Card): Shelved {
  const { member, marketplace, origin, syncedAt } = card;
  const summary = {
    id: path.relative(marketplacesFolder(home), file),
    kind: kindOf(file),
    name: `${member.first_name} ${member.last_name}`.trim(),
    email: member.email,
    marketplace: marketplace.name,
    origin,
    syncedAt,
  };
  return { file, card, summary };
}

async function filesLike(pattern: string, cwd: string): Promise<string[]> {
  const files: string[] = [];
  for await (const name of glob(pattern, { cwd })) files.push(path.join(cwd, name));
  return files;
}

/** An instant as it stands in the name of a copy. */
function stampOf(instant: number): string {
  return new Date(instant).toISOString().replaceAll(/\D/g, '');
}

/** Every mirror that has been synced to its end once, the latest first. No database is opened. */
export async function findCopies(home: string): Promise<Shelved[]> {
  const files = await filesLike('*/*/*/books*.sqlite', marketplacesFolder(home));
  const found = await Promise.all(
    files.map(async (file) => {
      const card = await readCard(file);
      return card ? [shelved(home, file, card)] : [];
    }),
  );
  return found.flat().toSorted((a, b) => b.card.syncedAt - a.card.syncedAt);
}

/** If the mirror has been set aside since its card was written, the card goes with it. */
export async function followSetAside(folder: string): Promise<void> {
  const mirror = path.join(folder, MIRROR_NAME);
  const card = await readCard(mirror);
  if (!card) return;
  const since = path.join(folder, `books.set-aside-${stampOf(card.syncedAt)}.sqlite`);
  const moved = (await filesLike('books.set-aside-*.sqlite', folder))
    .toSorted()
    .find((file) => file >= since && !existsSync(cardFile(file)));
  if (moved) await rename(cardFile(mirror), cardFile(moved));
}

/** Moves a mirror into its owner's folder: as the one that syncs if there is none, otherwise beside it. */
export async function shelve(
  home: string,
  from: string,
  card: Card,
  ownerSignedIn: boolean,
): Promise<Shelved> {
  const folder = memberFolder(home, card);
  const current = path.join(folder, MIRROR_NAME);
  const taken = ownerSignedIn || SQLITE_SUFFIXES.some((suffix) => existsSync(current + suffix));
  const file = taken ? path.join(folder, `books.restored-${stampOf(Date.now())}.sqlite`) : current;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!taken) await followSetAside(folder);
  // The card first: alone it is ignored, whereas a mirror without one would be kept and never listed.
  await saveCard(file, card);
  await rename(from, file);
  return shelved(home, file, card);
}

export async function unshelve(file: string): Promise<void> {
  // The journal first, so that it is never left for a later mirror of that name.
  for (const suffix of SQLITE_SUFFIXES.toReversed()) await rm(file + suffix, { force: true });
  await rm(cardFile(file), { force: true });
}
