import { z } from 'zod';
import { Refusal } from '../failures/failure.ts';
import { currencies, isoCode, MAX_CENTS, money, type Currency, type Money } from '../money/money.ts';
import { dollarsPerEuro, rate, RATE_DECIMALS, type Rate } from '../money/rate.ts';
import { lives } from '../parts.ts';
import { rule } from '../rules/messages.ts';
import { growing } from './growth.ts';

export const MAX_PAGE_SIZE = 200;

export const wireText = z.object({ en: z.string(), fr: z.string() });

export const wireCurrency = z.enum(currencies);

/**
 * The cents in a JSON number of major units. A division rounds to the number nearest its exact result, as reading
 * digits does, so the test passes for just the numbers that are written with two decimals or fewer.
 */
export function centsOf(value: number): number | undefined {
  const cents = Math.round(value * 100) + 0;
  return cents / 100 === value && Math.abs(cents) <= MAX_CENTS ? cents : undefined;
}

export function majorUnits(amount: Money): number {
  return amount.cents / 100 + 0;
}

/** `{value, curr}` in major units on the wire, `Money` in the program. */
export const wireMoney = z.codec(
  z.object({
    value: z.number().refine((value) => centsOf(value) !== undefined, rule('amount')),
    curr: wireCurrency,
  }),
  z.custom<Money>(),
  {
    decode: ({ value, curr }) => money(centsOf(value) ?? Number.NaN, curr),
    encode: (amount) => ({ value: majorUnits(amount), curr: amount.currency }),
  },
);

const positiveAmount = z.number().refine((value) => (centsOf(value) ?? 0) > 0, rule('positiveAmount'));

/** An amount in a request, whose currency is known: major units, alone or as `{value, curr}`. Read it with `amountIn`. */
export const wireAmount = z.union(
  [positiveAmount, z.object({ value: positiveAmount, curr: wireCurrency })],
  rule('positiveAmount'),
);

/** In whichever currency it names. */
function centsGiven(given: z.output<typeof wireAmount>): number {
  return centsOf(typeof given === 'number' ? given : given.value) ?? Number.NaN;
}

export function amountIn(currency: Currency, given: z.output<typeof wireAmount>): Money {
  if (typeof given !== 'number' && given.curr !== currency)
    throw new Refusal('wrong_currency', { currency: isoCode(currency) });
  return money(centsGiven(given), currency);
}

/** US dollars per euro. */
export const wireRate = z.codec(z.number().min(0.000_001).max(1_000_000), z.custom<Rate>(), {
  decode: (value) => rate(Math.round(value * 10 ** RATE_DECIMALS)),
  encode: dollarsPerEuro,
});

/** ISO 8601 in UTC on the wire, milliseconds since 1970 in the program. */
export const wireInstant = z.codec(z.iso.datetime(), z.number(), {
  decode: (iso) => Date.parse(iso),
  encode: (instant) => new Date(instant).toISOString(),
});

export const wireFlag = z.literal([0, 1]);

export const wireMarket = growing(z.literal([1, 2, 3]));

/** A 0.1.0 marketplace gives none: read it with `hasEnded`. */
export const wireLife = growing(z.enum(lives)).optional();

/** A stored file's path under `base_url`. Its name is the SHA-256 of its content, so it never changes. */
export const wireFile = z.string().regex(/^files\/[\da-f]{64}\.[a-z]{3,4}$/);

export const wireFailure = z.object({
  status: z.number(),
  code: z.string(),
  error: wireText,
  fields: z.record(z.string(), wireText).optional(),
});

export const wholeNumber = z.coerce.number<number>().int().min(0);

export function paging(defaultSize: number): {
  limit: z.ZodDefault<typeof wholeNumber>;
  offset: z.ZodDefault<typeof wholeNumber>;
} {
  return {
    limit: wholeNumber.min(1).max(MAX_PAGE_SIZE).default(defaultSize),
    offset: wholeNumber.max(1_000_000_000).default(0),
  };
}

/** Beside the rows of every list: how many there are in all, and what their file paths are relative to. */
export const listFields = { total: z.int(), base_url: z.string() };
