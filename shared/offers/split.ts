import { allocate } from '../money/allocate.ts';
import { money, subtract, sum, type Money } from '../money/money.ts';

/** What is left for the holders. `costs` include any resale right. It is negative if they exceed the price. */
export function proceedsOf(price: Money, costs: readonly Money[]): Money {
  return subtract(price, sum(costs, price.currency));
}

/** Each holder's share by largest remainder. Between equal remainders the larger holder wins, then the lower id. */
export function shareProceeds<Holder extends { readonly owner: string; readonly parts: number }>(
  proceeds: Money,
  holders: readonly Holder[],
): [Holder, Money][] {
  const ordered = holders.toSorted((a, b) => b.parts - a.parts || (a.owner < b.owner ? -1 : 1));
  return allocate(proceeds, ordered, ({ parts }) => parts);
}

/** What a holder is sure of, without knowing the others: `shareProceeds` gives this, or a cent more. */
export function leastShare(proceeds: Money, parts: number, totalParts: number): Money {
  return money(Number((BigInt(proceeds.cents) * BigInt(parts)) / BigInt(totalParts)), proceeds.currency);
}
