import type { Money } from '#shared/money/money.ts';

const FAR_PERCENT = 10;

/** Whether an order's price is so far from the mark that its review says so. */
export function isFar(price: Money, mark: Money): boolean {
  return Math.abs(price.cents - mark.cents) * 100 > mark.cents * FAR_PERCENT;
}
