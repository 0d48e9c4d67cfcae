import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import type { Preferences } from '#shared/ipc/state.ts';
import { PREFERENCES_FILE, PROFILE_FILE } from '../account/kept-member.ts';
import { LAST_SEEN_FILE } from '../account/last-seen.ts';
import { attempt } from '../background.ts';
import { card } from '../copies/card.ts';
import {
  ANSWERS_FOLDER,
  filesLike,
  folderName,
  marketplacesFolder,
  MIRROR_NAME,
  PICTURES_FOLDER,
} from '../copies/folders.ts';
import { removeFolder } from '../copies/scratch.ts';
import { askerOf, prefixOf } from '../marketplace/kept-answers.ts';
import { personalPart } from '../settings/personal.ts';
import { move, namesIn, parseJson, readIfPresent, saveFile } from '../storage/files.ts';
import type { Keychain } from '../storage/keychain.ts';
import { encryptFolder, ownFolder } from './encrypt-folder.ts';
import { hasKeyFile } from './keyring.ts';

/** Where release 0.1.0 kept everybody's pictures, in clear. */
const CLEAR_PICTURES_FOLDER = 'media';

const clearLastSeen = z.object({
  marketplace: z.looseObject({ id: z.string() }),
  member: z.looseObject({ _id: z.string() }),
});

async function moveIfPresent(file: string, folder: string): Promise<void> {
  if (!existsSync(file)) return;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await move(file, path.join(folder, path.basename(file)));
}

async function gatherProfile(lastSeenFile: string): Promise<void> {
  const seen = parseJson(clearLastSeen, await readIfPresent(lastSeenFile));
  if (!seen) return;
  const { marketplace, member } = seen;
  const folder = path.join(path.dirname(lastSeenFile), marketplace.id, folderName(member._id));
  if (!hasKeyFile(folder)) await saveFile(path.join(folder, PROFILE_FILE), JSON.stringify({ member }));
  await saveFile(lastSeenFile, JSON.stringify({ marketplace, memberId: member._id }));
}

/** Copied, since several members may hold one work. */
async function gatherPicture(home: string, folder: string, file: string): Promise<void> {
  const name = path.posix.basename(file);
  const content = await readIfPresent(path.join(home, CLEAR_PICTURES_FOLDER, name));
  if (content) await saveFile(path.join(folder, PICTURES_FOLDER, name), content);
}

/** Keeps the covers of the works in the books, so that they still show offline. */
async function gatherCovers(home: string, folder: string): Promise<void> {
  const { openClear, using } = await import('../books/database.ts');
  const query = `SELECT value FROM paintings, json_each(label) WHERE key IN ('cover_thumb', 'cover_img') AND type = 'text'`;
  const covers = using(openClear(path.join(folder, MIRROR_NAME)), (mirror) =>
    mirror.prepare<[], string>(query).pluck().all(),
  );
  for (const cover of covers) await gatherPicture(home, folder, cover);
}

/** Brings into a clear folder its member's watchlist, cached answers and pictures. */
async function gatherBelongings(home: string, folder: string, preferences: Preferences): Promise<void> {
  const deskKey = `${path.basename(path.dirname(folder))}/${decodeURIComponent(path.basename(folder))}`;
  const desk = preferences.desks[deskKey];
  const file = path.join(folder, PREFERENCES_FILE);
  if (!existsSync(file)) {
    await saveFile(
      file,
      JSON.stringify(personalPart({ ...preferences, desks: desk ? { [deskKey]: desk } : {} })),
    );
  }

  const owner = parseJson(card, await readIfPresent(path.join(folder, 'books.json')));
  if (!owner) return;
  const answers = path.join(home, ANSWERS_FOLDER);
  for (const name of await namesIn(answers)) {
    if (name.startsWith(prefixOf(askerOf(owner))))
      await moveIfPresent(path.join(answers, name), path.join(folder, ANSWERS_FOLDER));
  }
  if (owner.member.img) await gatherPicture(home, folder, owner.member.img);
  await attempt('Keeping the pictures of held works', gatherCovers(home, folder));
}

/** Encrypts what release 0.1.0 kept about each member. Every step can be run again. */
export async function encryptHome(home: string, keychain: Keychain, preferences: Preferences): Promise<void> {
  const root = marketplacesFolder(home);
  for (const file of await filesLike(`*/${LAST_SEEN_FILE}`, root)) await gatherProfile(file);
  const folders = new Set((await filesLike('*/*/*/', root)).map(ownFolder));
  for (const folder of folders) {
    if (existsSync(folder) && !hasKeyFile(folder)) await gatherBelongings(home, folder, preferences);
  }
  // What is left there has no known owner, and can be fetched again.
  for (const name of [ANSWERS_FOLDER, CLEAR_PICTURES_FOLDER]) await removeFolder(path.join(home, name));
  for (const folder of folders) await encryptFolder(folder, keychain);
}
