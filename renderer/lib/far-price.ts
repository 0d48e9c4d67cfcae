import type { Money } from '#shared/money/money.ts';

const FAR_PERCENT = 10;

/** Whether an order's price is so far from the last one that the member is asked to confirm it. */
export function isFar(price: Money, last: Money): boolean {
  return Math.abs(price.cents - last.cents) * 100 > last.cents * FAR_PERCENT;
}
