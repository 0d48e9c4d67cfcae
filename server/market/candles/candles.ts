import { sql } from 'kysely';
import type { Context, Transaction } from '#server/platform/context.ts';
import type { Candle } from '#shared/candles/candles.ts';
import { intervals, periodStart, type Interval } from '#shared/candles/periods.ts';
import type { TradeRecord } from '../trading/tables.ts';

/** Adds the latest trade of a locked painting to its hour, day, week and month. */
export async function addToCandles(
  { db }: Transaction,
  { painting_id, at, price, parts }: TradeRecord,
): Promise<void> {
  const figures = { open: price, high: price, low: price, close: price, parts };
  await db
    .insertInto('candles')
    .values(intervals.map((span) => ({ painting_id, span, start: periodStart(at, span), ...figures })))
    .onConflict((conflict) =>
      conflict.columns(['painting_id', 'span', 'start']).doUpdateSet({
        high: sql`case when excluded.high > candles.high then excluded.high else candles.high end`,
        low: sql`case when excluded.low < candles.low then excluded.low else candles.low end`,
        close: sql`excluded.close`,
        parts: sql`candles.parts + excluded.parts`,
      }),
    )
    .execute();
}

interface Span {
  readonly interval: Interval;
  /** Both are starts of periods. */
  readonly from?: number;
  readonly before?: number | undefined;
  readonly limit: number;
}

/** The latest candles of a span, oldest first. */
export async function readCandles(
  { db }: Context,
  paintingId: string,
  { interval, from = 0, before = Number.MAX_SAFE_INTEGER, limit }: Span,
): Promise<Candle[]> {
  const latest = await db
    .selectFrom('candles')
    .select(['start as t', 'open', 'high', 'low', 'close', 'parts'])
    .where('painting_id', '=', paintingId)
    .where('span', '=', interval)
    .where('start', '>=', from)
    .where('start', '<', before)
    .orderBy('start', 'desc')
    .limit(limit)
    .execute();
  return latest.toReversed();
}
