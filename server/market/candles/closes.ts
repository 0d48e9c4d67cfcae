import type { Context } from '#server/platform/context.ts';
import { weightedMean, type Constituent, type Point } from '#shared/candles/lines.ts';
import type { Interval } from '#shared/candles/periods.ts';
import { MAX_CLOSES } from '#shared/contract/candles.ts';
import { money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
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

/**
 * The ticker's figure over time, in the listing currency of `painting`. All of it is taken at today's rate, so it
 * moves with trades alone; without a rate, works listed in the other currency are left out.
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
    .execute();
  const works = all.filter((work) => rate !== null || work.currency === currency);
  const constituents: Constituent[] = [];
  let start = from;
  for (const work of works) {
    const converted = (cents: number): number =>
      convertIfPossible(money(cents, work.currency), currency, rate).cents;
    const line = await closesSince(context, work.id, interval, from);
    // Before a line that was cut short, the mean is not known.
    if (line.length === MAX_CLOSES) start = Math.max(start, line[0]?.t ?? from);
    constituents.push({
      weight: work.total_parts,
      initial: converted(work.issue_price),
      line: line.map(({ t, value }) => ({ t, value: converted(value) })),
    });
  }
  const line = weightedMean(constituents).filter(({ t }) => t >= start);
  return { ids: works.map(({ id }) => id), line: line.slice(-MAX_CLOSES) };
}
