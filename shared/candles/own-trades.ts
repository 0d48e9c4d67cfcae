import { acquire, dispose, emptyPosition } from '../books/average-cost.ts';
import type { ActivityRow } from '../contract/books.ts';
import { money, share, times, type Money } from '../money/money.ts';
import { convertIfPossible } from '../money/rate.ts';
import { periodStart, type Interval } from './periods.ts';

export interface OwnTrades {
  /** The parts that the member traded in each period. */
  readonly periods: readonly { readonly t: number; readonly bought: number; readonly sold: number }[];
  /** Of a part still held, fees included, in the listing currency. */
  readonly averageCost: Money | null;
}

type Movement = Pick<ActivityRow, 't' | 'kind' | 'parts_change' | 'part_price' | 'total_amount' | 'rate'>;

/** From a member's movements of one painting's parts, oldest first. Each is converted at its own rate. */
export function ownTrades(movements: Iterable<Movement>, interval: Interval): OwnTrades {
  const periods = new Map<number, { t: number; bought: number; sold: number }>();
  let position = emptyPosition;
  let listing: Money['currency'] | undefined;
  for (const { t: instant, kind, parts_change: parts, part_price, total_amount, rate } of movements) {
    if (parts > 0 && part_price) {
      listing = part_price.currency;
      const paid = convertIfPossible(total_amount, listing, rate);
      position = acquire(
        position,
        parts,
        (paid.currency === listing ? paid : times(part_price, parts)).cents,
      );
    } else if (parts < 0) position = dispose(position, -parts);
    if (kind !== 'PURCHASE' && kind !== 'SALE') continue;
    const t = periodStart(instant, interval);
    const period = periods.get(t) ?? { t, bought: 0, sold: 0 };
    period[kind === 'PURCHASE' ? 'bought' : 'sold'] += Math.abs(parts);
    periods.set(t, period);
  }
  const { quantity, costCents } = position;
  return {
    periods: [...periods.values()].toSorted((a, b) => a.t - b.t),
    averageCost: listing && quantity > 0 ? share(money(costCents, listing), 1, quantity) : null,
  };
}
