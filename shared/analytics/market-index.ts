import { valueOn, type DailySeries } from '../books/series.ts';
import type { Currency } from '../money/money.ts';
import { RATE_DECIMALS } from '../money/rate.ts';

/** What one day did to the value of all the paintings listed in one currency, in its cents. */
export interface MarketDay {
  readonly day: number;
  readonly currency: Currency;
  /** The value of the paintings that had their first closing mark on this day. */
  readonly joined: number;
  /** The change in the value of the others. */
  readonly moved: number;
}

/**
 * Every traded painting, weighted by its whole value, from 100 on the first day to `today`. A painting that joins
 * moves nothing. Those of the other currency count once a rate is known.
 */
export function marketIndex(
  moves: readonly MarketDay[],
  rates: DailySeries,
  currency: Currency,
  today: number,
): { days: number[]; values: number[] } {
  const byDay = Map.groupBy(moves, ({ day }) => day);
  const listed = { EURO: 0, USD: 0 };
  const worth = (millionths: number | undefined): number => {
    if (millionths === undefined) return listed[currency];
    const rate = millionths / 10 ** RATE_DECIMALS;
    return currency === 'EURO' ? listed.EURO + listed.USD / rate : listed.USD + listed.EURO * rate;
  };
  const index = { days: [] as number[], values: [] as number[] };
  for (let day = Math.min(...byDay.keys()), level = 100; day <= today; day++) {
    const rateBefore = valueOn(rates, day - 1);
    const before = worth(rateBefore);
    const changes = byDay.get(day) ?? [];
    for (const change of changes) listed[change.currency] += change.moved;
    if (before > 0) level *= worth(rateBefore && valueOn(rates, day)) / before;
    for (const change of changes) listed[change.currency] += change.joined;
    index.days.push(day);
    index.values.push(level);
  }
  return index;
}
