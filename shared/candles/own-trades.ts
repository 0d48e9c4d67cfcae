import { Fold, movementOf } from '../books/fold.ts';
import type { ActivityRow } from '../contract/books.ts';
import { money, share, times, type Currency, type Money } from '../money/money.ts';
import { convertIfPossible } from '../money/rate.ts';
import { periodStart, type Interval } from './periods.ts';

export interface OwnTrades {
  /** The parts that the member traded in each period. */
  readonly periods: readonly { readonly t: number; readonly bought: number; readonly sold: number }[];
  /** Of a part still held, fees included, in the listing currency. Null if a cost could not be converted. */
  readonly averageCost: Money | null;
}

/** From a member's rows for one painting, oldest first. Each is converted at its own rate. */
export function ownTrades(rows: Iterable<ActivityRow>, interval: Interval, listing: Currency): OwnTrades {
  const periods = new Map<number, { t: number; bought: number; sold: number }>();
  const fold = new Fold('average');
  let converted = true;
  for (const row of rows) {
    const { effect } = fold.book(movementOf(row), (cents) => {
      const amount = convertIfPossible(money(cents, row.total_amount.currency), listing, row.rate);
      if (amount.currency === listing || row.parts_change <= 0) return amount.cents;
      converted &&= row.part_price !== null;
      return row.part_price ? times(row.part_price, row.parts_change).cents : 0;
    });
    if (effect !== 'bought' && effect !== 'sold') continue;
    const t = periodStart(row.t, interval);
    const period = periods.get(t) ?? { t, bought: 0, sold: 0 };
    period[effect] += Math.abs(row.parts_change);
    periods.set(t, period);
  }
  const [held] = fold.holdings.values();
  return {
    periods: [...periods.values()].toSorted((a, b) => a.t - b.t),
    averageCost: converted && held?.quantity ? share(money(held.cost, listing), 1, held.quantity) : null,
  };
}
