import { money, mulDiv, type Money } from './money/money.ts';
import type { OrderSide } from './order-terms.ts';

export const MAX_RUNGS = 10;

/** One order of a ladder. */
export interface Rung {
  readonly price: Money;
  readonly total_part: number;
}

/** The order in which a ladder's orders are placed: the highest bid first, or the lowest ask. */
export function bestFirst(side: OrderSide): (a: Money, b: Money) => number {
  return (a, b) => (side === 'BID' ? b.cents - a.cents : a.cents - b.cents);
}

/** `count` evenly spaced prices, both ends included. Null if there are not that many cents between them. */
export function ladderPrices(from: Money, to: Money, count: number): Money[] | null {
  const span = to.cents - from.cents;
  if (Math.abs(span) < count - 1) return null;
  return Array.from({ length: count }, (_, step) =>
    money(from.cents + mulDiv(span, step, count - 1), from.currency),
  );
}

/** Shares parts evenly among prices, best first. The best prices take what is left over. */
export function spreadParts(side: OrderSide, parts: number, prices: readonly Money[]): Rung[] {
  return prices.toSorted(bestFirst(side)).map((price, index) => ({
    price,
    total_part: Math.floor(parts / prices.length) + (index < parts % prices.length ? 1 : 0),
  }));
}
