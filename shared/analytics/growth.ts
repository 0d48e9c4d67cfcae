import { dayOf, valueOn, type DailySeries } from '../books/series.ts';
import { DAY_MS } from '../time.ts';

/** The collection at the end of each day, from the first purchase to today. Amounts are cents. */
export interface Curve {
  readonly firstDay: number;
  readonly value: readonly number[];
  readonly invested: readonly number[];
  /** Since the first purchase, dividends included. */
  readonly gain: readonly number[];
  /** What the day multiplied one invested unit by. */
  readonly growth: readonly number[];
}

/** From the close of one day to the close of a later one. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

function lastDayOf({ firstDay, value }: Curve): number {
  return firstDay + value.length - 1;
}

/** What one unit held at the span's start has become at each close, that one included. */
export function levelsOf({ firstDay, growth }: Curve, { from, to }: Span): number[] {
  const levels = [1];
  for (let day = from + 1, level = 1; day <= to; day++) levels.push((level *= growth[day - firstDay] ?? 1));
  return levels;
}

export function returnOf(levels: readonly number[]): number {
  return (levels.at(-1) ?? 1) - 1;
}

export interface Drawdown {
  /** Negative: −0.2 is a fall of 20%. */
  readonly depth: number;
  readonly peak: number;
  readonly trough: number;
  /** The first day back at the peak, if there has been one. */
  readonly recovered: number | null;
}

/** Compounding leaves a price that came back to where it was a hair away from it. */
const ROUNDING = 1e-9;

/** The deepest fall from an earlier high, among daily levels that start on `firstDay`. Null if they never fell. */
export function largestDrawdown(levels: readonly number[], firstDay: number): Drawdown | null {
  let high = { level: 0, at: 0 };
  let worst = { depth: -ROUNDING, high, at: -1 };
  for (const [at, level] of levels.entries()) {
    const depth = level / high.level - 1;
    if (depth > -ROUNDING) high = { level, at };
    else if (depth < worst.depth) worst = { depth, high, at };
  }
  if (worst.at === -1) return null;
  const back = levels.findIndex((level, at) => at > worst.at && level / worst.high.level - 1 > -ROUNDING);
  return {
    depth: worst.depth,
    peak: firstDay + worst.high.at,
    trough: firstDay + worst.at,
    recovered: back === -1 ? null : firstDay + back,
  };
}

export interface CalendarYear {
  readonly year: number;
  /** The part of the year that the curve covers. */
  readonly span: Span;
  /** Returns are time-weighted, and null where nothing was held. */
  readonly months: readonly (number | null)[];
  readonly whole: number | null;
  readonly gain: number;
}

/** The latest year first. Months and years end with a UTC day, as prices do. */
export function calendarYears(curve: Curve): CalendarYear[] {
  const { firstDay, value, gain, growth } = curve;
  const lastDay = lastDayOf(curve);
  const spanOf = (year: number, month: number, months: number): Span => ({
    from: Math.max(firstDay - 1, dayOf(Date.UTC(year, month, 0))),
    to: Math.min(lastDay, dayOf(Date.UTC(year, month + months, 0))),
  });
  const returnOver = (span: Span): number | null => {
    for (let at = span.from + 1 - firstDay; at <= span.to - firstDay; at++)
      if (value[at - 1] || value[at] || growth[at] !== 1) return returnOf(levelsOf(curve, span));
    return null;
  };
  const [first = 0, last = 0] = [firstDay, lastDay].map((day) => new Date(day * DAY_MS).getUTCFullYear());
  return Array.from({ length: last - first + 1 }, (_, back) => {
    const year = last - back;
    const span = spanOf(year, 0, 12);
    return {
      year,
      span,
      months: Array.from({ length: 12 }, (_each, month) => returnOver(spanOf(year, month, 1))),
      whole: returnOver(span),
      gain: (gain[span.to - firstDay] ?? 0) - (gain[span.from - firstDay] ?? 0),
    };
  });
}

/** A value stands for the days after it over a weekend or a holiday, and no longer. */
const FRESH_DAYS = 7;

/** The part of `span` at both ends of which the series has a value. Null if there is none. */
export function sharedSpan({ days }: DailySeries, span: Span): Span | null {
  const lastBy = (day: number): number => days.findLast((each) => each <= day) ?? Number.NEGATIVE_INFINITY;
  const from = span.from - lastBy(span.from) <= FRESH_DAYS ? span.from : days.find((day) => day > span.from);
  const last = lastBy(span.to);
  if (from === undefined || last <= from) return null;
  if (span.to - last <= FRESH_DAYS) return { from, to: span.to };
  // Monthly figures are often dated the first, so 1 January ends a year.
  return { from, to: lastBy(span.to + 1) };
}

/** Like `levelsOf`, for a series of prices over a span that it shares. */
export function seriesLevels(series: DailySeries, { from, to }: Span): number[] {
  const start = valueOn(series, from) ?? 1;
  return Array.from(
    { length: to - from + 1 },
    (_, ahead) => (valueOn(series, from + ahead) ?? start) / start,
  );
}
