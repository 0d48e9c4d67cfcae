import { money, mulDiv, type Money } from '../money/money.ts';
import { convert, type Rate } from '../money/rate.ts';

/** In euro cents, as the scale is. */
const THRESHOLD = 750_00;
const CAP = 12_500_00;

/** Each rate applies to the slice of the price between its bounds. The cap is reached at the last. */
const SLICES = [
  { from: 0, to: 50_000_00, bps: 400 },
  { from: 50_000_00, to: 200_000_00, bps: 300 },
  { from: 200_000_00, to: 350_000_00, bps: 100 },
  { from: 350_000_00, to: 500_000_00, bps: 50 },
  { from: 500_000_00, to: 2_000_000_00, bps: 25 },
];

function onEuros(cents: number): number {
  if (cents < THRESHOLD) return 0;
  let due = 0;
  for (const { from, to, bps } of SLICES) due += Math.max(0, Math.min(cents, to) - from) * bps;
  return Math.min(CAP, mulDiv(due, 1, 10_000));
}

/** What the artist is owed on a sale at `price`, in its currency. A price in dollars needs a rate, as the scale is in euros. */
export function resaleRight(price: Money, at: Rate | null): Money {
  if (price.currency === 'EURO') return money(onEuros(price.cents), 'EURO');
  if (at === null) throw new RangeError('There is no rate to put a price in dollars on the scale');
  return convert(money(onEuros(convert(price, 'EURO', at).cents), 'EURO'), price.currency, at);
}
