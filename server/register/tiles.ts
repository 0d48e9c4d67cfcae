import type { Context, Transaction } from '#server/platform/context.ts';
import { HASH_BYTES } from '#shared/register/bytes.ts';
import { rootOfHashes, type Hash, type NodeReader } from '#shared/register/merkle.ts';
import { formatBundle, hashesOf, TILE_WIDTH, tileReader, type Tile } from '#shared/register/tiles.ts';
import type { Log } from './tables.ts';

type Reader = Pick<Context, 'db'>;

export async function entriesOf({ db }: Reader, log: Log, { index, width }: Tile): Promise<string[]> {
  const rows = await db
    .selectFrom('register_entries')
    .select('entry')
    .where('log', '=', log.number)
    .where('position', '>=', index * TILE_WIDTH)
    .where('position', '<', index * TILE_WIDTH + width)
    .orderBy('position')
    .execute();
  return rows.map(({ entry }) => entry);
}

export async function readTile(context: Reader, log: Log, tile: Tile): Promise<Uint8Array> {
  if (tile.level === 'entries') return formatBundle(await entriesOf(context, log, tile));
  const stored = await context.db
    .selectFrom('register_tiles')
    .select('hashes')
    .where('log', '=', log.number)
    .where('level', '=', tile.level)
    .where('position', '=', tile.index)
    .executeTakeFirst();
  return stored?.hashes.subarray(0, tile.width * HASH_BYTES) ?? new Uint8Array();
}

/** The tree of the log's first `size` entries. Proofs share most of their nodes, so each is hashed once. */
export function nodesOf(context: Reader, log: Log): NodeReader {
  const read = tileReader(log.size, (tile) => readTile(context, log, tile));
  const known = new Map<string, Promise<Hash>>();
  return (height, index) => {
    const node = known.get(`${height}/${index}`) ?? read(height, index);
    known.set(`${height}/${index}`, node);
    return node;
  };
}

/** Stores hash number `at` of a level. If that fills its tile, the tile's root goes to the level above. */
export async function addHash(
  tx: Transaction,
  log: Log,
  level: number,
  at: number,
  hash: Hash,
): Promise<void> {
  const [index, width] = [Math.floor(at / TILE_WIDTH), at % TILE_WIDTH];
  const hashes = Buffer.concat([await readTile(tx, log, { level, index, width }), hash]);
  await tx.db
    .insertInto('register_tiles')
    .values({ log: log.number, level, position: index, hashes })
    .onConflict((conflict) => conflict.columns(['log', 'level', 'position']).doUpdateSet({ hashes }))
    .execute();
  if (width + 1 < TILE_WIDTH) return;
  const root = rootOfHashes(hashesOf({ level, index, width: TILE_WIDTH }, hashes));
  await addHash(tx, log, level + 1, index, root);
}
