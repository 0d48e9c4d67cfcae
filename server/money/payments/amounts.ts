import { currencies, isoCode, type Currency } from '#shared/money/money.ts';
import { inEachLanguage, type Language, type Text } from '#shared/text.ts';

/** Undefined for an ISO currency that the ledger does not know. */
export function ourCurrency(code: string | null): Currency | undefined {
  return currencies.find((ours) => isoCode(ours) === code);
}

/** An amount as a provider counts it: in the smallest unit of any ISO currency. */
export function amountText(units: number, code: string | null, language: Language = 'en'): string {
  const currency = code !== null && /^[a-z]{3}$/i.test(code) ? code : 'XXX';
  const format = new Intl.NumberFormat(language, { style: 'currency', currency });
  return format.format(units / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
}

export function amountInEachLanguage(units: number, code: string | null): Text {
  return inEachLanguage((language) => amountText(units, code, language));
}
