import type { HeldPainting } from '../contract/books.ts';
import { percentChange, sum, times, type Currency, type Money } from '../money/money.ts';
import { convertIfPossible, type Rate } from '../money/rate.ts';

export interface Valuation {
  readonly partPrice: Money;
  /** From the starting price, in the listing currency. */
  readonly percentage: number;
  readonly value: Money;
  readonly valueOfWork: Money;
}

/** Values a holding at the mark. Totals are converted whole, so rounding a part's price never adds up. */
export function valueHolding(
  painting: Pick<HeldPainting, 'reference_price' | 'starting_price' | 'total_part'>,
  quantity: number,
  currency: Currency,
  rate: Rate | null,
): Valuation {
  const worth = (parts: number): Money =>
    convertIfPossible(times(painting.reference_price, parts), currency, rate);
  return {
    partPrice: worth(1),
    percentage: percentChange(painting.starting_price.cents, painting.reference_price.cents),
    value: worth(quantity),
    valueOfWork: worth(painting.total_part),
  };
}

export function totalValue(holdings: readonly Valuation[], currency: Currency): Money {
  return sum(
    holdings.map((holding) => holding.value),
    currency,
  );
}
