import { BadValue } from '#server/platform/spreadsheets/problem.ts';
import { fold } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';

export type DateOrder = 'day-first' | 'month-first';

const months = [
  'jan',
  'fe[bv]',
  'mar',
  'a[pv]r',
  'ma[yi]',
  'jun|juin',
  'jul|juil',
  'aug|aou',
  'sep',
  'oct',
  'nov',
  'dec',
].map((start) => new RegExp(`^(${start})`));

function split(text: string): string[] {
  const date = fold(text.slice(0, 60)).replace(/[t ]00:00(:00(\.0+)?)?(z|\+00:?00)?$/, '');
  return /^(\d{4})(\d\d)(\d\d)$/.exec(date)?.slice(1) ?? date.split(/[\s,./-]+/);
}

/** What a spreadsheet did to the dates, if one of them shows it: 13/04/2026 can only be day first. */
export function dateOrderOf(dates: readonly string[]): DateOrder | undefined {
  const numeric = dates.map(split).filter((parts) => /^\d\d? \d\d? \d{4}$/.test(parts.join(' ')));
  const shows = (position: number): boolean => numeric.some((parts) => Number(parts[position]) > 12);
  if (shows(0) === shows(1)) return undefined;
  return shows(0) ? 'day-first' : 'month-first';
}

function yearMonthDay(
  [first = '', second = '', third = '']: string[],
  order: DateOrder | undefined,
): string[] {
  if (/^\d{4}$/.test(first)) return [first, second, third];
  if (/^[a-z]/.test(first)) return [third, first, second];
  if (!order && first !== second && /^\d\d? \d\d? \d{4}$/.test(`${first} ${second} ${third}`))
    throw new BadValue({
      en: 'could be day first or month first. Write dates as YYYY-MM-DD.',
      fr: 'peut commencer par le jour ou par le mois. Écrivez les dates AAAA-MM-JJ.',
    });
  return order === 'month-first' && /^\d/.test(second) ? [third, first, second] : [third, second, first];
}

/** Two digits, from a number or a name. `00` if it is no month's name. */
export function monthNumber(month: string): string {
  const number = /^\d+$/.test(month) ? month : String(months.findIndex((name) => name.test(month)) + 1);
  return number.padStart(2, '0');
}

/** Reads `2026-05-28`, the daily file's `28 May 2026`, and the forms in which spreadsheets save them again. */
export function readAnyDay(text: string, order: DateOrder | undefined): string {
  const parts = split(text);
  const [year = '', month = '', date = ''] = yearMonthDay(parts, order);
  const day = `${year}-${monthNumber(month)}-${date.padStart(2, '0')}`;
  const instant = Date.parse(day);
  if (parts.length !== 3 || Number.isNaN(instant) || utcDay(instant) !== day)
    throw new BadValue({
      en: 'is not a date such as 2026-05-28.',
      fr: 'n’est pas une date comme 2026-05-28.',
    });
  return day;
}

/** The same, for a day that can have a rate or a price in euros. */
export function readDay(text: string, order: DateOrder | undefined): string {
  const day = readAnyDay(text, order);
  if (day < '1999')
    throw new BadValue({ en: 'is before the euro began.', fr: 'précède la création de l’euro.' });
  return day;
}
