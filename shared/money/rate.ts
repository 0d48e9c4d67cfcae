import { money, share, type Currency, type Money } from './money.ts';

export const RATE_DECIMALS = 6;
export const RATE_UNIT = 10 ** RATE_DECIMALS;

/** Millionths of a US dollar per euro, the direction in which the ECB publishes. */
export type Rate = number & { readonly brand: 'rate' };

export function rate(millionths: number): Rate {
  if (!Number.isSafeInteger(millionths) || millionths <= 0)
    throw new RangeError(`${millionths} is not a rate`);
  return millionths as Rate;
}

export function convert(amount: Money, to: Currency, at: Rate): Money {
  if (amount.currency === to) return amount;
  const { cents } = to === 'USD' ? share(amount, at, RATE_UNIT) : share(amount, RATE_UNIT, at);
  return { cents, currency: to };
}

function convertWhole(amount: Money, to: Currency, at: Rate | null, rounding: 'up' | 'down'): Money {
  if (amount.currency === to) return amount;
  if (at === null) throw new RangeError(`There is no rate to turn ${amount.currency} into ${to}`);
  const [times, over] = to === 'USD' ? [BigInt(at), BigInt(RATE_UNIT)] : [BigInt(RATE_UNIT), BigInt(at)];
  return money(Number((BigInt(amount.cents) * times + (rounding === 'up' ? over - 1n : 0n)) / over), to);
}

/** What a member pays for `amount`. It rounds up, and what they receive rounds down, so no series of trades makes money. */
export function convertPaid(amount: Money, to: Currency, at: Rate | null): Money {
  return convertWhole(amount, to, at, 'up');
}

export function convertReceived(amount: Money, to: Currency, at: Rate | null): Money {
  return convertWhole(amount, to, at, 'down');
}

/** For display: with no rate known, an amount stays in its own currency rather than being guessed. */
export function convertIfPossible(amount: Money, to: Currency, at: Rate | null): Money {
  return at === null ? amount : convert(amount, to, at);
}

export function dollarsPerEuro(at: Rate): number {
  return at / RATE_UNIT;
}
