import type { Database } from 'better-sqlite3';
import { KINDS } from '../criteria.ts';
import { KIND_RANK, REQUEST_SEQ, signedAmountSql } from '../selection.ts';

export const BLOCK_ROWS = 4096;

/** The `kind` of a withdrawal's later steps, which no list shows. */
const LATER_STEP = KINDS.length;

/** Rows never change, so neither does anything here: `amount` goes by the row's own status. */
const numbers = {
  t: 't',
  kind: `iif(${REQUEST_SEQ} < seq, ${LATER_STEP}, ${KIND_RANK})`,
  /** How many rows back its withdrawal was requested. */
  sinceRequest: `seq - ${REQUEST_SEQ}`,
  amount: signedAmountSql('status'),
  fee: 'fee',
  quantity: 'quantity',
  parts: 'parts_change',
  price: 'coalesce(part_price, -1)',
} as const;

/** `painting` is a place in the block's `paintingIds`; `referenceLength` cuts up its `references`. */
export type NumberColumn = keyof typeof numbers | 'painting' | 'referenceLength';
export type TextColumn = 'paintingIds' | 'references';

/** Consecutive rows, column by column. */
export type Block = Record<NumberColumn, number[]> & Record<TextColumn, string>;

/** The rows after `after`, up to `last`. */
export function readBlock(database: Database, after: number, last: number): Block {
  const rows = database
    .prepare<[number, number], [string | null, string, ...number[]]>(
      `SELECT painting_id, lower(reference_id), ${Object.values(numbers).join(', ')}
       FROM activity WHERE seq > ? AND seq <= ? ORDER BY seq`,
    )
    .raw()
    .all(after, last);
  const places = new Map<string | null, number>();
  const columns = Object.keys(numbers).map((name, index) => [name, rows.map((row) => row[index + 2])]);
  return {
    ...(Object.fromEntries(columns) as Record<keyof typeof numbers, number[]>),
    painting: rows.map(([id]) => places.get(id) ?? places.set(id, places.size).size - 1),
    paintingIds: JSON.stringify([...places.keys()]),
    referenceLength: rows.map(([, reference]) => reference.length),
    references: rows.map(([, reference]) => reference).join(''),
  };
}

/** The narrowest that holds a column exactly is stored, and is known again by its size. */
const WIDTHS = [Int8Array, Int16Array, Int32Array, Float64Array] as const;

function pack(values: readonly number[]): Uint8Array {
  for (const Width of WIDTHS) {
    const packed = new Width(values);
    if (values.every((value, index) => packed[index] === value)) return new Uint8Array(packed.buffer);
  }
  throw new TypeError('A column holds something other than numbers');
}

export function unpack(bytes: Uint8Array<ArrayBuffer>): ArrayLike<number> {
  const Width = WIDTHS.find((each) => each.BYTES_PER_ELEMENT * BLOCK_ROWS === bytes.length);
  if (!Width) throw Object.assign(new Error('A block has the wrong size'), { code: 'SQLITE_CORRUPT' });
  return new Width(bytes.buffer, bytes.byteOffset, BLOCK_ROWS);
}

export const SELECT_COLUMN = 'SELECT data FROM activity_blocks WHERE name = ? ORDER BY block';

export function sealedRows(database: Database): number {
  const latest = database.prepare<[], number | null>(
    `SELECT max(block) FROM activity_blocks WHERE name = 't'`,
  );
  return ((latest.pluck().get() ?? -1) + 1) * BLOCK_ROWS;
}

export function lastSeq(database: Database): number {
  return database.prepare<[], number | null>('SELECT max(seq) FROM activity').pluck().get() ?? 0;
}

/** Stores each block that is now full. To be called in the transaction that appends its rows. */
export function sealBlocks(database: Database): void {
  const insert = database.prepare('INSERT INTO activity_blocks (name, block, data) VALUES (?, ?, ?)');
  const last = lastSeq(database);
  for (let after = sealedRows(database); after + BLOCK_ROWS <= last; after += BLOCK_ROWS) {
    for (const [name, values] of Object.entries(readBlock(database, after, after + BLOCK_ROWS))) {
      insert.run(name, BigInt(after / BLOCK_ROWS), typeof values === 'string' ? values : pack(values));
    }
  }
}
