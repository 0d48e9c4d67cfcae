import { glob } from 'node:fs/promises';
import path from 'node:path';
import { sha256, stampOf } from '../storage/files.ts';

/** The mirror that syncs, in a member's folder. */
export const MIRROR_NAME = 'books.sqlite';

/** In a member's folder: their cached answers, and the pictures and documents that they use. */
export const ANSWERS_FOLDER = 'answers';
export const PICTURES_FOLDER = 'pictures';

/** In the data folder: the pictures and documents that were opened while nobody was signed in, in clear. */
export const VISITOR_FILES_FOLDER = 'visitor-files';

/** In the data folder: the documents that a viewer was given, in clear. It is emptied when a member leaves. */
export const VIEWED_FOLDER = 'documents';

/** A SQLite file and those that go with it. */
export const SQLITE_SUFFIXES = ['', '-wal', '-shm'];

interface Owner {
  readonly origin: string | null;
  readonly marketplace: { readonly id: string };
  readonly member: { readonly _id: string };
}

/** Holds a folder for each address, holding one for each marketplace seen there, holding one for each member. */
export function marketplacesFolder(home: string): string {
  return path.join(home, 'marketplaces');
}

export function addressFolder(home: string, origin: string | null): string {
  return path.join(marketplacesFolder(home), origin === null ? 'practice' : sha256(origin).slice(0, 16));
}

/** The name has no dot, so that `besideFolder` can add a suffix after one. */
export function folderName(memberId: string): string {
  return encodeURIComponent(memberId).replaceAll('.', '%2E');
}

export function memberFolder(home: string, { origin, marketplace, member }: Owner): string {
  return path.join(addressFolder(home, origin), marketplace.id, folderName(member._id));
}

/** A new folder for books of the same member that have a key of their own. */
export function besideFolder(folder: string, kind: 'set-aside' | 'restored'): string {
  return `${folder}.${kind}-${stampOf(Date.now())}`;
}

export async function filesLike(pattern: string, cwd: string): Promise<string[]> {
  const files: string[] = [];
  for await (const name of glob(pattern, { cwd })) files.push(path.join(cwd, name));
  return files;
}
