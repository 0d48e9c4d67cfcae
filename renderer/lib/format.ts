import { centsOf } from '#shared/contract/wire.ts';
import { dateLocales } from '#shared/format-day.ts';
import { isoCode, money, type Currency, type Money } from '#shared/money/money.ts';
import { dollarsPerEuro, RATE_DECIMALS, type Rate } from '#shared/money/rate.ts';
import type { Language } from '#shared/text.ts';
import { shownZone } from './time-zone.ts';

export { formatDay, formatPeriod } from '#shared/format-day.ts';

const instantFormats = new Map<string, Intl.DateTimeFormat>();

/** Kept, since making one costs far more than using it, and the tape dates every trade. */
function instantFormat(language: Language, part: 'dateStyle' | 'timeStyle'): Intl.DateTimeFormat {
  const timeZone = shownZone.get();
  const key = `${language}/${part}/${timeZone}`;
  const options = { [part]: part === 'dateStyle' ? 'medium' : 'short', timeZone };
  const format = instantFormats.get(key) ?? new Intl.DateTimeFormat(dateLocales[language], options);
  instantFormats.set(key, format);
  return format;
}

export function formatDate(instant: number, language: Language): string {
  return instantFormat(language, 'dateStyle').format(instant);
}

export function formatTime(instant: number, language: Language): string {
  return instantFormat(language, 'timeStyle').format(instant);
}

export function formatDateTime(instant: number, language: Language): string {
  return `${formatDate(instant, language)}, ${formatTime(instant, language)}`;
}

export function formatCountdown(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatRate(rate: Rate, language: Language): string {
  const dollars = dollarsPerEuro(rate).toLocaleString(language, {
    minimumFractionDigits: 4,
    maximumFractionDigits: RATE_DECIMALS,
  });
  return `1\u00a0EUR = ${dollars}\u00a0USD`;
}

const MILLION = 1_000_000;

/** A value on a chart's axis, in major units. */
export function formatAxisValue(value: number, currency: Currency, language: Language): string {
  const size = Math.abs(value);
  const inMillions = size >= MILLION;
  const text = new Intl.NumberFormat(language, {
    style: 'currency',
    currency: isoCode(currency),
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: size < 1000 && !Number.isInteger(value) ? 2 : 0,
    maximumFractionDigits: 2,
  }).format(inMillions ? value / MILLION : value);
  return inMillions ? text.replace(/\d(?=\D*$)/, language === 'fr' ? '$&\u00a0M' : '$&M') : text;
}

/** For the figures that the marketplace sends as bare numbers of major units. */
export function toMoney(value: number | null, currency: Currency): Money | null {
  const cents = value === null ? undefined : centsOf(Number(value.toFixed(2)));
  return cents === undefined ? null : money(cents, currency);
}
