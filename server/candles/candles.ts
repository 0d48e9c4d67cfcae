import { sql, type RawBuilder } from 'kysely';
import type { Candle } from '#shared/candles/candles.ts';
import { EPOCH_SINCE_MONDAY_MS, periodStart, WEEK_MS, type Interval } from '#shared/candles/periods.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Context, Transaction } from '../platform/context.ts';
import type { TradeRecord } from '../trading/tables.ts';

const periodOfRow: Readonly<Record<Interval, RawBuilder<number>>> = {
  hour: sql`hour_start`,
  day: sql`hour_start - hour_start % ${sql.lit(DAY_MS)}`,
  week: sql`hour_start - (hour_start + ${sql.lit(EPOCH_SINCE_MONDAY_MS)}) % ${sql.lit(WEEK_MS)}`,
  month: sql`month_start`,
};

/** Adds the latest trade of a locked painting to its hour. */
export async function addToCandle(
  { db }: Transaction,
  { painting_id, seq, at, price, parts }: TradeRecord,
): Promise<void> {
  await db
    .insertInto('hourly_candles')
    .values({
      painting_id,
      hour_start: periodStart(at, 'hour'),
      month_start: periodStart(at, 'month'),
      first_seq: seq,
      last_seq: seq,
      high: price,
      low: price,
      parts,
    })
    .onConflict((conflict) =>
      conflict.columns(['painting_id', 'hour_start']).doUpdateSet({
        last_seq: seq,
        high: sql`case when excluded.high > hourly_candles.high then excluded.high else hourly_candles.high end`,
        low: sql`case when excluded.low < hourly_candles.low then excluded.low else hourly_candles.low end`,
        parts: sql`hourly_candles.parts + excluded.parts`,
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
  const priceOf = (column: string): RawBuilder<number> =>
    sql`(select price from trades where painting_id = ${paintingId} and seq = ${sql.ref(column)})`;
  const { rows } = await sql<Candle>`
    select t, ${priceOf('first_seq')} as "open", high, low, ${priceOf('last_seq')} as "close", parts from (
      select ${periodOfRow[interval]} as t, min(first_seq) as first_seq, max(last_seq) as last_seq,
        max(high) as high, min(low) as low, sum(parts) as parts
      from hourly_candles where painting_id = ${paintingId} and hour_start >= ${from} and hour_start < ${before}
      group by 1 order by 1 desc limit ${limit}
    ) as periods order by t`.execute(db);
  return rows;
}
