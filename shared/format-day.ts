import type { Language } from './text.ts';

/** Day first in both languages, as the marketplace's documents have it. */
export const dateLocales = { en: 'en-GB', fr: 'fr' } as const;

/** A calendar day (`YYYY-MM-DD`), which has no zone. */
export function formatDay(day: string, language: Language): string {
  return new Date(day).toLocaleDateString(dateLocales[language], { dateStyle: 'medium', timeZone: 'UTC' });
}

/** From a date to another, each a year, a month or a day. */
export function formatPeriod(from: string, until: string | null, language: Language): string {
  const month = { year: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  const format = (date: string): string => {
    if (date.length === 4) return date;
    return date.length === 7
      ? new Date(date).toLocaleDateString(dateLocales[language], month)
      : formatDay(date, language);
  };
  const dates = new Set([from, until ?? from]);
  return Array.from(dates, (date) => format(date).replaceAll(' ', '\u00a0')).join('\u00a0– ');
}
