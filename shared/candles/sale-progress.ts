import { DAY_MS } from '../time.ts';
import type { Candle } from './candles.ts';
import type { Point } from './lines.ts';
import { periodStart } from './periods.ts';

/**
 * The parts sold by the end of each day, from the eve of the first daily candle to today. It counts back from `sold`,
 * so it needs no candle older than those given.
 */
export function soldByDay(days: readonly Pick<Candle, 't' | 'parts'>[], sold: number, now: number): Point[] {
  const partsOn = new Map(days.map(({ t, parts }) => [t, parts]));
  const today = Math.max(periodStart(now, 'day'), days.at(-1)?.t ?? 0);
  const eve = (days[0]?.t ?? today) - DAY_MS;
  const points: Point[] = [];
  for (let t = today, value = sold; t >= eve; t -= DAY_MS) {
    points.push({ t, value });
    // Parts that a chargeback took back were traded, but are no longer sold.
    value = Math.max(0, value - (partsOn.get(t) ?? 0));
  }
  return points.toReversed();
}
