import { concatBytes } from '@noble/hashes/utils.js';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { Fault } from './fault.ts';
import { ARCHIVE_LIMITS, MAX_ARCHIVE_BYTES } from './limits.ts';

export type Files = ReadonlyMap<string, Uint8Array>;

/** Deflate expands a thousandfold at most, so one step never yields more than 17 MB. */
const STEP_BYTES = 16_384;
const HEADER_BYTES = { local: 30, central: 46 };

const inOrder = (files: Files): [string, Uint8Array][] => [...files].toSorted(([a], [b]) => (a < b ? -1 : 1));

/** The same files always give the same bytes: they are stored as they are, by name, under one date. */
export function pack(files: Files): Uint8Array {
  // ZIP dates have no zone, and are written from local time.
  return zipSync(Object.fromEntries(inOrder(files)), { level: 0, mtime: new Date(2000, 0, 1, 12) });
}

/** Reads any ordinary ZIP, so that a file changed in one that was packed again can be named. */
export function unpack(archive: Uint8Array): Files {
  if (archive[0] !== 0x50 || archive[1] !== 0x4b) throw new Fault('not_an_archive');
  const chunksOf = new Map<string, Uint8Array[]>();
  let [current, size] = ['', 0];
  const reader = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    if (chunksOf.has(file.name)) throw new Fault('added', file.name);
    if (chunksOf.set(file.name, chunks).size > ARCHIVE_LIMITS.files) throw new Fault('too_large');
    current = file.name;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      if ((size += chunk.length) > MAX_ARCHIVE_BYTES) throw new Fault('too_large');
      chunks.push(chunk);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < archive.length; at += STEP_BYTES)
      reader.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
  } catch (error) {
    throw error instanceof Fault ? error : new Fault('damaged', current);
  }
  const files = [...chunksOf].filter(([name]) => !name.endsWith('/'));
  return new Map(files.map(([name, chunks]) => [name, concatBytes(...chunks)]));
}

/** Refuses any other packing, in which another program might find other files than those that were verified. */
export function requirePackedAsSaved(archive: Uint8Array, files: Files): void {
  const expected = pack(files);
  let at = 0;
  while (at < expected.length && expected[at] === archive[at]) at += 1;
  if (at === expected.length && at === archive.length) return;
  const entries = inOrder(files);
  const regions = [
    ...entries.map(([name, { length }]) => [name, HEADER_BYTES.local + name.length + length] as const),
    ...entries.map(([name]) => [name, HEADER_BYTES.central + name.length] as const),
  ];
  const [name] = regions.find(([, length]) => (at -= length) < 0) ?? regions.at(-1) ?? [];
  throw new Fault('repacked', name);
}
