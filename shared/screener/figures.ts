import type { Period, ScreenedWork } from '../contract/screener.ts';
import type { FigureName } from './screen.ts';

/** What some figures need besides their work. */
export interface Basis {
  readonly period: Period;
  /** From `portfolioValue`. */
  readonly portfolio: number | null;
}

export interface Figure {
  /** `price` is of a part and `sum` of many; a `gain` is a change for better or worse, and a `gap` is neither. */
  readonly kind: 'price' | 'sum' | 'gain' | 'gap' | 'percent' | 'count' | 'days' | 'year';
  readonly of: (work: ScreenedWork, basis: Basis) => number | null;
  /** It is the member's own, so the privacy switch masks it. */
  readonly own?: true;
}

/** The value of all that the member holds. Null if it is in two currencies, for want of a rate. */
export function portfolioValue(works: readonly ScreenedWork[]): number | null {
  const held = works.filter((work) => work.part_quantity > 0);
  if (new Set(held.map((work) => work.curr)).size > 1) return null;
  return held.reduce((total, work) => total + work.holding_value, 0);
}

/** Rounded as on screen, so that a filter agrees with the figures shown. */
function weightOf({ holding_value }: ScreenedWork, { portfolio }: Basis): number | null {
  if (holding_value === 0) return 0;
  return portfolio ? Math.round((holding_value / portfolio) * 10_000) / 100 : null;
}

export const figures: Readonly<Record<FigureName, Figure>> = {
  year: { kind: 'year', of: (work) => work.year },
  mark: { kind: 'price', of: (work) => work.mark },
  change: { kind: 'gain', of: (work, { period }) => work.change[period] },
  last: { kind: 'price', of: (work) => work.last },
  bid: { kind: 'price', of: (work) => work.bid },
  ask: { kind: 'price', of: (work) => work.ask },
  spread: { kind: 'percent', of: (work) => work.spread },
  available: { kind: 'count', of: (work) => (work.halt ? 0 : work.available_part) },
  volume: { kind: 'sum', of: (work) => work.volume },
  premium: { kind: 'gap', of: (work) => work.premium },
  age: { kind: 'days', of: (work) => work.valuation_age },
  yield: { kind: 'percent', of: (work) => work.yield },
  holders: { kind: 'count', of: (work) => work.holders },
  value: { kind: 'sum', of: (work) => work.painting_price },
  parts: { kind: 'count', of: (work) => work.part_quantity, own: true },
  weight: { kind: 'percent', of: weightOf, own: true },
};
