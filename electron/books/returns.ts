import type { Database } from 'better-sqlite3';
import {
  computeReturns,
  type Flow,
  type MissingRate,
  type Returns,
  type ReturnsTerms,
} from '#shared/analytics/returns.ts';
import { readLatestRate, readPaintings, readRates } from './prices.ts';

const ROWS_PER_READ = 10_000;
const KINDS = ['PURCHASE', 'SALE', 'DIVIDEND', 'CHARGEBACK', 'EXCHANGE'] as const;

/** Each column of a run of rows, as one JSON array: that crosses from SQLite far faster than rows do. */
const COLUMNS = `
  SELECT json_group_array(t),
    json_group_array(CASE kind ${KINDS.map((kind, index) => `WHEN '${kind}' THEN ${index}`).join(' ')} END),
    json_group_array(painting_id),
    json_group_array(quantity),
    json_group_array(iif(kind = 'EXCHANGE', wallet_change, total_amount)),
    json_group_array(part_price),
    json_group_array(rate),
    json_group_array(iif(kind = 'CHARGEBACK', (
      SELECT quantity FROM activity AS purchase
      WHERE purchase.painting_id = flow.painting_id AND purchase.reference_id = flow.reference_id
        AND purchase.kind = 'PURCHASE'
    ), 0))
  FROM activity AS flow NOT INDEXED
  WHERE seq > ? AND seq <= ? AND status = 'COMPLETED'`;

type Columns = [
  times: number[],
  kinds: (number | null)[],
  paintings: (string | null)[],
  parts: number[],
  cents: number[],
  prices: (number | null)[],
  rates: (number | null)[],
  purchased: (number | null)[],
];

/** Oldest first, since a table that is `NOT INDEXED` is scanned by its key. */
function* readFlows(database: Database, cancelled: () => boolean): Generator<Flow> {
  const last = database.prepare<[], number | null>('SELECT max(seq) FROM activity').pluck().get() ?? 0;
  const read = database.prepare<[number, number], string[]>(COLUMNS).raw();
  for (let after = 0; after < last && !cancelled(); after += ROWS_PER_READ) {
    const columns = read.get(after, after + ROWS_PER_READ)?.map((json): unknown => JSON.parse(json));
    const [times, kinds, paintings, parts, cents, prices, rates, purchased] = columns as Columns;
    for (let row = 0; row < times.length; row++) {
      const kind = KINDS[kinds[row] ?? KINDS.length];
      if (!kind) continue;
      yield {
        t: times[row] ?? 0,
        kind,
        paintingId: paintings[row] ?? null,
        parts: parts[row] ?? 0,
        cents: cents[row] ?? 0,
        price: prices[row] ?? null,
        rate: rates[row] ?? null,
        purchased: purchased[row] ?? null,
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
