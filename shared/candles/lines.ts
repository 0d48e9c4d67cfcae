import { periodStart, type Interval } from './periods.ts';

/** A line's points are in ascending order of `t`. */
export interface Point {
  readonly t: number;
  readonly value: number;
}

export const BASE = 100;

/** The value in force at an instant. */
export function valueAt(line: readonly Point[], instant: number): number | undefined {
  return line.findLast(({ t }) => t <= instant)?.value;
}

/** Scales a line to 100 at an instant, or at its first point if it starts later. */
export function rebase(line: readonly Point[], instant: number): Point[] {
  const base = valueAt(line, instant) ?? line[0]?.value;
  return base ? line.map(({ t, value }) => ({ t, value: (value * BASE) / base })) : [];
}

export function lastOfEachPeriod(line: readonly Point[], interval: Interval): Point[] {
  const values = new Map(line.map(({ t, value }) => [periodStart(t, interval), value]));
  return Array.from(values, ([t, value]) => ({ t, value }));
}

export interface Constituent {
  readonly weight: number;
  /** Its value until its line starts. */
  readonly initial: number;
  readonly line: readonly Point[];
}

/** The weighted mean of some lines, at each instant where one of them has a point. */
export function weightedMean(constituents: readonly Constituent[]): Point[] {
  const weights = constituents.reduce((sum, { weight }) => sum + weight, 0);
  let total = constituents.reduce((sum, { weight, initial }) => sum + weight * initial, 0);
  const moves = constituents.flatMap(({ weight, initial, line }) =>
    line.map(({ t, value }, index) => ({
      t,
      change: weight * (value - (line[index - 1]?.value ?? initial)),
    })),
  );
  const means = new Map<number, number>();
  for (const { t, change } of moves.toSorted((a, b) => a.t - b.t)) means.set(t, (total += change) / weights);
  return Array.from(means, ([t, value]) => ({ t, value }));
}
