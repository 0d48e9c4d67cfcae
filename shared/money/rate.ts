import { share, type Currency, type Money } from './money.ts';

export const RATE_DECIMALS = 6;
const RATE_UNIT = 10 ** RATE_DECIMALS;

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

/** For display: with no rate known, an amount stays in its own currency rather than being guessed. */
export function convertIfPossible(amount: Money, to: Currency, at: Rate | null): Money {
  return at === null ? amount : convert(amount, to, at);
}

export function dollarsPerEuro(at: Rate): number {
  return at / RATE_UNIT;
}
