import path from 'node:path';
import { sha256 } from '../storage/files.ts';

/** The mirror that syncs, in a member's folder. */
export const MIRROR_NAME = 'books.sqlite';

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

export function memberFolder(home: string, { origin, marketplace, member }: Owner): string {
  const name = encodeURIComponent(member._id).replaceAll('.', '%2E');
  return path.join(addressFolder(home, origin), marketplace.id, name);
}
