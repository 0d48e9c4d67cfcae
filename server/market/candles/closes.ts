import type { Context } from '#server/platform/context.ts';
import { dayOf } from '#shared/books/series.ts';
import { weightedMean, type Constituent, type Point } from '#shared/candles/lines.ts';
import { periodStart, type Interval } from '#shared/candles/periods.ts';
import { MAX_CLOSES } from '#shared/contract/candles.ts';
import { money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { DAY_MS } from '#shared/time.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { rateNow } from '../rates/rates.ts';
import { readCandles } from './candles.ts';

/** A price set before `from` opens the line, since it is still in force then. */
export async function closesSince(
  context: Context,
  paintingId: string,
  interval: Interval,
  from: number,
): Promise<Point[]> {
  const candles = await readCandles(context, paintingId, { interval, from, limit: MAX_CLOSES });
  const line = candles.map(({ t, close }) => ({ t, value: close }));
  if (line.length === MAX_CLOSES || line[0]?.t === from) return line;
  const [earlier] = await readCandles(context, paintingId, { interval: 'hour', before: from, limit: 1 });
  return earlier ? [{ t: from, value: earlier.close }, ...line] : line;
}

/** A painting's closing marks, one for each period in which it moved. The one in force at `from` opens the line. */
async function marksSince(
  { db }: Context,
  paintingId: string,
  interval: Interval,
  from: number,
): Promise<Point[]> {
  const all = db.selectFrom('closing_marks').selectAll().where('painting_id', '=', paintingId);
  const marks = [
    ...(await all.where('day', '<=', dayOf(from)).orderBy('day', 'desc').limit(1).execute()),
    ...(await all.where('day', '>', dayOf(from)).orderBy('day').execute()),
  ];
  const byPeriod = new Map(
    marks.map(({ day, price }) => [Math.max(from, periodStart(day * DAY_MS, interval)), price]),
  );
  return [...byPeriod].map(([t, value]) => ({ t, value }));
}

/**
 * The ticker's figure over time, in the listing currency of `painting`. All of it is taken at today's rate, so it
 * moves with the marks alone; without a rate, works listed in the other currency are left out.
 */
export async function artistIndex(
  context: Context,
  { artist_id, currency }: PaintingRecord,
  interval: Interval,
  from: number,
): Promise<{ ids: string[]; line: Point[] }> {
  const rate = await rateNow(context);
  const all = await context.db
    .selectFrom('paintings')
    .selectAll()
    .where('artist_id', '=', artist_id)
    .where('life', '=', 'active')
    .execute();
  const works = all.filter((work) => rate !== null || work.currency === currency);
  const constituents: Constituent[] = [];
  for (const work of works) {
    const converted = (cents: number): number =>
      convertIfPossible(money(cents, work.currency), currency, rate).cents;
    const line = await marksSince(context, work.id, interval, from);
    constituents.push({
      weight: work.total_parts,
      initial: converted(work.issue_price),
      line: line.map(({ t, value }) => ({ t, value: converted(value) })),
    });
  }
  return { ids: works.map(({ id }) => id), line: weightedMean(constituents).slice(-MAX_CLOSES) };
}
