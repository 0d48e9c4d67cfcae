import { DAY_MS, HOUR_MS } from '../time.ts';

/** Finest first. Periods are cut in UTC, and a week starts on Monday. */
export const intervals = ['hour', 'day', 'week', 'month'] as const;
export type Interval = (typeof intervals)[number];

export const WEEK_MS = 7 * DAY_MS;
/** The first day of 1970 was a Thursday. */
export const EPOCH_SINCE_MONDAY_MS = 3 * DAY_MS;

export const ENOUGH_CANDLES = 12;

export function periodStart(instant: number, interval: Interval): number {
  if (interval === 'month') {
    const date = new Date(instant);
    return Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
  }
  if (interval === 'week') {
    return Math.floor((instant + EPOCH_SINCE_MONDAY_MS) / WEEK_MS) * WEEK_MS - EPOCH_SINCE_MONDAY_MS;
  }
  const length = interval === 'day' ? DAY_MS : HOUR_MS;
  return Math.floor(instant / length) * length;
}

/** The longest interval that still fills a chart with trades at these instants: lone trades make flat candles. */
export function suitedInterval(instants: readonly number[]): Interval {
  const count = (interval: Interval): number =>
    new Set(instants.map((instant) => periodStart(instant, interval))).size;
  const wanted = Math.min(ENOUGH_CANDLES, Math.max(2, count('hour') / 2));
  return intervals.findLast((interval) => count(interval) >= wanted) ?? 'hour';
}
