import { ENOUGH_CANDLES, periodStart, type Interval } from './periods.ts';

/** The trades of the period that starts at `t`. Prices are in cents of the listing currency. */
export interface Candle {
  readonly t: number;
  readonly open: number;
  readonly high: number;
  readonly low: number;
  readonly close: number;
  readonly parts: number;
}

export interface Tick {
  readonly seq: number;
  readonly t: number;
  readonly cents: number;
  readonly parts: number;
}

/** Adds a painting's latest trade to its candles, in place, and returns the index of the one that holds it. */
export function addTrade(candles: Candle[], { t: instant, cents, parts }: Tick, interval: Interval): number {
  const t = periodStart(instant, interval);
  // Almost always the last, but two nodes' clocks may disagree.
  const index = candles.findLastIndex((candle) => candle.t <= t);
  const candle = candles[index];
  if (candle?.t !== t) {
    candles.splice(index + 1, 0, { t, open: cents, high: cents, low: cents, close: cents, parts });
    return index + 1;
  }
  candles[index] = {
    ...candle,
    high: Math.max(candle.high, cents),
    low: Math.min(candle.low, cents),
    close: cents,
    parts: candle.parts + parts,
  };
  return index;
}

/** The mean close of the `length` candles that end at `index`; undefined until there are that many. */
export function movingAverage(candles: readonly Candle[], index: number, length: number): number | undefined {
  if (index + 1 < length) return undefined;
  return candles.slice(index + 1 - length, index + 1).reduce((total, { close }) => total + close, 0) / length;
}

/** A candle that ends where it opened, as a lone trade's does, is judged against the one before it. */
export function fell({ open, close }: Candle, previous: Candle | undefined): boolean {
  return close < (close === open ? (previous?.close ?? open) : open);
}

/** Where a view of at most `count` latest candles starts. Given enough others, it leaves out the fixed-price ones. */
export function latestStart(candles: readonly Candle[], count: number): number {
  const issuePrice = candles[0]?.open;
  const moved = candles.findIndex(({ high, low }) => high !== issuePrice || low !== issuePrice);
  const first = moved >= 0 && candles.length - moved >= ENOUGH_CANDLES ? moved : 0;
  return candles[Math.max(first, candles.length - count)]?.t ?? 0;
}
