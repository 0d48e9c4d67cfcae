import { parseDecimal, readTypedNumber } from '#shared/money/decimal.ts';
import { MAX_CENTS, money, mulDiv, type Currency, type Money } from '#shared/money/money.ts';
import { ruleText } from '#shared/rules/messages.ts';
import type { Text } from '#shared/text.ts';

export type TypedAmount =
  | { readonly kind: 'blank' }
  | { readonly kind: 'amount'; readonly amount: Money }
  /** What the member may have meant: the thousands, and the decimal to the nearest cent. */
  | { readonly kind: 'question'; readonly choices: readonly Money[] }
  | { readonly kind: 'fault'; readonly fault: Text };

const marks = { EURO: /^(?:€|euros?|eur)|(?:€|euros?|eur)$/i, USD: /^(?:us\$|\$|usd)|(?:\$ ?us|\$|usd)$/i };

const otherCurrency = {
  EURO: { en: 'Enter this amount in euros', fr: 'Saisissez ce montant en euros' },
  USD: { en: 'Enter this amount in dollars', fr: 'Saisissez ce montant en dollars' },
};

/** Reads an amount as people type it: `1 234,50`, `1,234.50`, `€12`. Zero is an amount; a negative is a fault. */
export function readAmount(typed: string, currency: Currency): TypedAmount {
  const text = typed.normalize('NFKC').trim();
  if (text === '') return { kind: 'blank' };
  if (marks[currency === 'EURO' ? 'USD' : 'EURO'].test(text)) {
    return { kind: 'fault', fault: otherCurrency[currency] };
  }
  const read = readTypedNumber(text.replace(marks[currency], ''));
  if (read.kind === 'invalid') return { kind: 'fault', fault: ruleText('positiveAmount') };
  if (read.kind === 'ambiguous') {
    const digits = Number(read.asGrouped);
    const choices = [digits * 100, mulDiv(digits, 1, 10)];
    return { kind: 'question', choices: choices.map((cents) => money(cents, currency)) };
  }
  if (/\.\d\d0*[1-9]/.test(read.plain)) return { kind: 'fault', fault: ruleText('amount') };
  const cents = parseDecimal(read.plain, 2);
  return cents === undefined || cents > MAX_CENTS
    ? { kind: 'fault', fault: ruleText('outOfRange') }
    : { kind: 'amount', amount: money(cents, currency) };
}
