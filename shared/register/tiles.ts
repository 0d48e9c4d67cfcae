// c2sp.org/tlog-tiles: a log's hashes and entries, in files that never change.
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { HASH_BYTES, malformed } from './bytes.ts';
import { rootOfHashes, type Hash, type NodeReader } from './merkle.ts';

const TILE_HEIGHT = 8;
export const TILE_WIDTH = 2 ** TILE_HEIGHT;
const MAX_ENTRY_BYTES = 0xff_ff;

/** Level 0 holds leaf hashes, and each hash of a higher level is the root of a full tile below. */
export interface Tile {
  readonly level: number | 'entries';
  readonly index: number;
  /** How many hashes or entries it holds, from 1 to 256. */
  readonly width: number;
}

/** That tile as it stands in a log of `size` entries. Its width is 0 if the log has not reached it. */
export function tileAt(level: Tile['level'], index: number, size: number): Tile {
  const count = level === 'entries' ? size : Math.floor(size / TILE_WIDTH ** level);
  return { level, index, width: Math.max(0, Math.min(TILE_WIDTH, count - index * TILE_WIDTH)) };
}

/** Such as `tile/0/x001/234.p/5`. */
export function tilePath({ level, index, width }: Tile): string {
  const digits = String(index);
  const groups = digits.padStart(Math.ceil(digits.length / 3) * 3, '0').replaceAll(/(\d{3})(?=\d)/g, 'x$1/');
  return `tile/${level}/${groups}${width < TILE_WIDTH ? `.p/${width}` : ''}`;
}

/** Undefined unless `tilePath` writes it. */
export function parseTilePath(path: string): Tile | undefined {
  const match = /^tile\/(\d|entries)\/((?:x\d{3}\/){0,4}\d{3})(?:\.p\/([1-9]\d{0,2}))?$/.exec(path);
  if (!match) return undefined;
  const [, level, groups = '', width = TILE_WIDTH] = match;
  const tile: Tile = {
    level: level === 'entries' ? level : Number(level),
    index: Number(groups.replaceAll(/\D/g, '')),
    width: Number(width),
  };
  return tilePath(tile) === path ? tile : undefined;
}

export function hashesOf(tile: Tile, bytes: Uint8Array): Hash[] {
  if (bytes.length !== tile.width * HASH_BYTES) malformed(tilePath(tile));
  return Array.from({ length: tile.width }, (_, at) =>
    bytes.subarray(at * HASH_BYTES, (at + 1) * HASH_BYTES),
  );
}

/** Reads a log of `size` entries, loading each tile once. Tiles are unsigned: verify any proof made from them. */
export function tileReader(size: number, load: (tile: Tile) => Promise<Uint8Array>): NodeReader {
  const loaded = new Map<string, Promise<Hash[]>>();
  return async (height, index) => {
    const count = 2 ** (height % TILE_HEIGHT);
    const first = index * count;
    const tile = tileAt(Math.floor(height / TILE_HEIGHT), Math.floor(first / TILE_WIDTH), size);
    const offset = first % TILE_WIDTH;
    if (offset + count > tile.width) throw new RangeError(`A log of ${size} has no node ${height}/${index}`);
    const hashes = loaded.get(tilePath(tile)) ?? load(tile).then((bytes) => hashesOf(tile, bytes));
    loaded.set(tilePath(tile), hashes);
    return rootOfHashes((await hashes).slice(offset, offset + count));
  };
}

/** The body of an `entries` tile: each entry after its length, in two bytes, big-endian. */
export function formatBundle(entries: readonly string[]): Uint8Array {
  return concatBytes(
    ...entries.flatMap((entry) => {
      const bytes = utf8ToBytes(entry);
      if (bytes.length > MAX_ENTRY_BYTES) malformed('entry');
      return [Uint8Array.of(bytes.length >> 8, bytes.length & 0xff), bytes];
    }),
  );
}
