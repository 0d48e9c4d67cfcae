import { inEachLanguage, type Language, type Text } from '../text.ts';
import { writeDecimal } from './decimal.ts';
import { isoCode, type Money } from './money.ts';

const formats = new Map<string, Intl.NumberFormat>();

function numberFormat(language: Language, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = language + JSON.stringify(options);
  let format = formats.get(key);
  if (!format) formats.set(key, (format = new Intl.NumberFormat(language, options)));
  return format;
}

export interface MoneyStyle {
  /** Shows `+` before a gain. */
  readonly signed?: boolean;
  /** Rounds to whole units, as the prices of whole works are shown. */
  readonly whole?: boolean;
}

export function formatMoney(amount: Money, language: Language, style: MoneyStyle = {}): string {
  return numberFormat(language, {
    style: 'currency',
    currency: isoCode(amount.currency),
    currencyDisplay: 'narrowSymbol',
    signDisplay: style.signed ? 'exceptZero' : 'auto',
    maximumFractionDigits: style.whole ? 0 : 2,
  }).format(writeDecimal(amount.cents, 2) as `${number}`);
}

export function moneyText(amount: Money): Text {
  return inEachLanguage((language) => formatMoney(amount, language));
}

export function formatCount(count: number, language: Language): string {
  return numberFormat(language, {}).format(count);
}

/** `percent` is in percent: 12.5 gives `+12.50%`. */
export function formatPercent(percent: number, language: Language): string {
  return numberFormat(language, {
    style: 'percent',
    signDisplay: 'exceptZero',
    minimumFractionDigits: 2,
  }).format(percent / 100);
}

/** A part of a whole, in percent and unsigned. One below 1% keeps two significant digits, however small. */
export function formatShare(percent: number, language: Language): string {
  const digits =
    Math.abs(percent) < 1
      ? { maximumSignificantDigits: 2 }
      : { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return numberFormat(language, { style: 'percent', ...digits }).format(percent / 100);
}
