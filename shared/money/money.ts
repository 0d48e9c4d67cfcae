export const currencies = ['USD', 'EURO'] as const;
export type Currency = (typeof currencies)[number];

export type Cents = number & { readonly brand: 'cents' };

/** An exact amount. Only `money()` makes one, so it is never fractional or out of range. */
export interface Money {
  readonly cents: Cents;
  readonly currency: Currency;
}

/** Fifteen digits: the most that a JSON number in major units carries without loss. */
export const MAX_CENTS = 999_999_999_999_999;

export function money(cents: number, currency: Currency): Money {
  if (!Number.isInteger(cents) || Math.abs(cents) > MAX_CENTS) {
    throw new RangeError(`${cents} is not an amount in cents`);
  }
  // Adding zero turns -0 into 0.
  return { cents: (cents + 0) as Cents, currency };
}

export function isoCode(currency: Currency): 'USD' | 'EUR' {
  return currency === 'EURO' ? 'EUR' : 'USD';
}

export function add(first: Money, ...others: readonly Money[]): Money {
  return sum([first, ...others], first.currency);
}

export function sum(amounts: Iterable<Money>, currency: Currency): Money {
  let total = money(0, currency);
  for (const amount of amounts) {
    if (amount.currency !== currency) throw new TypeError(`Cannot add ${amount.currency} to ${currency}`);
    total = money(total.cents + amount.cents, currency);
  }
  return total;
}

export function negate(amount: Money): Money {
  return money(-amount.cents, amount.currency);
}

export function subtract(from: Money, amount: Money): Money {
  return add(from, negate(amount));
}

export function times(price: Money, quantity: number): Money {
  return money(price.cents * quantity, price.currency);
}

/** `value × numerator ÷ denominator` on integers, with a half rounded away from zero. */
export function mulDiv(value: number, numerator: number, denominator: number): number {
  const product = value * numerator;
  const dividend = Math.abs(product) * 2 + denominator;
  const whole = Number.isInteger(value) && Number.isInteger(numerator) && Number.isInteger(denominator);
  if (!whole || denominator <= 0 || dividend > Number.MAX_SAFE_INTEGER)
    return wideMulDiv(BigInt(value) * BigInt(numerator), BigInt(denominator));
  // Below 2⁵³ every term is exact, and a quotient is never rounded up to the next integer.
  const size = Math.floor(dividend / (denominator * 2));
  return product < 0 ? 0 - size : size;
}

function wideMulDiv(product: bigint, denominator: bigint): number {
  const size = ((product < 0n ? -product : product) * 2n + denominator) / (denominator * 2n);
  return Number(product < 0n ? -size : size);
}

export function share(amount: Money, numerator: number, denominator: number): Money {
  return money(mulDiv(amount.cents, numerator, denominator), amount.currency);
}

/** The change from one price to another, in percent with two decimals. */
export function percentChange(from: number, to: number): number {
  return from === 0 ? 0 : mulDiv(to - from, 10_000, from) / 100;
}
