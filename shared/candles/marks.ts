import { periodStart, type Interval } from './periods.ts';

/**
 * Groups dated items under the candle that each marks: that of its period, or else the next, or else the last. While
 * `more` candles are still to load, what precedes them all marks none.
 */
export function byCandle<Item extends { readonly t: number }>(
  items: readonly Item[],
  { candles, interval, more }: { candles: readonly { t: number }[]; interval: Interval; more: boolean },
): Map<number, Item[]> {
  const [first, last] = [candles[0], candles.at(-1)];
  if (!first || !last) return new Map();
  return Map.groupBy(
    items.filter(({ t }) => !more || t >= first.t),
    ({ t }) => {
      const period = periodStart(t, interval);
      return (candles.find((candle) => candle.t >= period) ?? last).t;
    },
  );
}
