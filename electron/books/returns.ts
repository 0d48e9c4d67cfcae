import type { Database } from 'better-sqlite3';
import {
  computeReturns,
  type MissingRate,
  type Returns,
  type ReturnsTerms,
} from '#shared/analytics/returns.ts';
import type { Flow } from '#shared/books/fold.ts';
import { readLatestRate, readPaintings, readRates } from './prices.ts';

const ROWS_PER_READ = 10_000;

/** A purchase or a sale whose other effects follow from its parts and its total. */
const PLAIN_TRADE = `(parts_change > 0 AND lots = 'acquire' AND signed_amount = -total_amount
  OR parts_change < 0 AND lots = 'dispose' AND signed_amount = total_amount)`;

/**
 * Each column of a run of rows as one JSON array, which crosses from SQLite far faster than rows do. The last holds
 * the remaining effects of the few rows that are not plain trades.
 */
const COLUMNS = `
  SELECT json_group_array(t), json_group_array(painting_id), json_group_array(parts_change),
    json_group_array(total_amount), json_group_array(part_price), json_group_array(rate),
    json_group_array(json_array(seq, kind, lots, reverses, quantity, signed_amount, wallet_change))
      FILTER (WHERE NOT ${PLAIN_TRADE})
  FROM activity NOT INDEXED WHERE seq > ? AND seq <= ?`;

type Columns = [
  times: number[],
  paintings: (string | null)[],
  parts: number[],
  totals: number[],
  prices: (number | null)[],
  rates: (number | null)[],
  others: [number, string, Flow['lots'], number | null, number, number, number][],
];

/** Oldest first, since a table that is `NOT INDEXED` is scanned by its key, which has no gap. */
export function* readFlows(database: Database, cancelled = (): boolean => false): Generator<Flow> {
  const last = database.prepare<[], number | null>('SELECT max(seq) FROM activity').pluck().get() ?? 0;
  const read = database.prepare<[number, number], string[]>(COLUMNS).raw();
  for (let after = 0; after < last && !cancelled(); after += ROWS_PER_READ) {
    const columns = read.get(after, after + ROWS_PER_READ)?.map((json): unknown => JSON.parse(json));
    // These pages are not read again, and the cache would grow to hold them all.
    database.pragma('shrink_memory');
    const [times, paintings, changes, totals, prices, rates, others] = columns as Columns;
    for (let row = 0, next = 0; row < times.length; row++) {
      const seq = after + row + 1;
      const parts = changes[row] ?? 0;
      const total = totals[row] ?? 0;
      const other = others[next]?.[0] === seq ? others[next++] : undefined;
      yield {
        seq,
        t: times[row] ?? 0,
        painting_id: paintings[row] ?? null,
        parts_change: parts,
        total_amount: total,
        part_price: prices[row] ?? null,
        rate: rates[row] ?? null,
        kind: other?.[1],
        lots: other?.[2] ?? (parts > 0 ? 'acquire' : 'dispose'),
        reverses: other?.[3] ?? null,
        quantity: other?.[4] ?? 0,
        signed_amount: other?.[5] ?? (parts > 0 ? 0 - total : total),
        wallet_change: other?.[6] ?? 0,
      };
    }
  }
}

/** Gives up, with null, once another thread has set `stop`. */
export function returns(
  database: Database,
  terms: ReturnsTerms,
  stop?: Int32Array,
): Returns | MissingRate | null {
  const cancelled = (): boolean => stop !== undefined && Atomics.load(stop, 0) !== 0;
  if (cancelled()) return null;
  const market = {
    paintings: readPaintings(database),
    rates: readRates(database),
    latestRate: readLatestRate(database),
  };
  const result = computeReturns(readFlows(database, cancelled), market, terms);
  return cancelled() ? null : result;
}
