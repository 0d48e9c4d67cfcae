import type { HeldPainting } from '../contract/books.ts';
import { DAY_MS } from '../time.ts';

/** A value for some UTC days, which count from 1970 and rise. A value stands until the next. */
export interface DailySeries {
  readonly days: readonly number[];
  readonly values: readonly number[];
}

export interface PricedPainting extends Omit<HeldPainting, 'prices'> {
  /** Each day's closing mark, in cents of the listing currency. */
  readonly closes: DailySeries;
}

export function dayOf(instant: number): number {
  return Math.floor(instant / DAY_MS);
}

/** The day whose start, in UTC, is nearest to an instant. */
export function nearestMidnight(instant: number): number {
  return Math.round(instant / DAY_MS);
}

/** Undefined before the series starts. */
export function valueOn({ days, values }: DailySeries, day: number): number | undefined {
  let low = 0;
  let high = days.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((days[middle] ?? day) <= day) low = middle + 1;
    else high = middle;
  }
  return values[low - 1];
}
