import { utcDay } from '#shared/time.ts';

const DAY_FIRST = /^(?<day>\d\d?)[\s./-]+(?<month>\d\d?)[\s./-]+(?<year>\d{4})$/;
const DIGITS_ONLY = /^(?<day>\d\d)(?<month>\d\d)(?<year>\d{4})$/;
const YEAR_FIRST = /^(?<year>\d{4})[\s./-]+(?<month>\d\d?)[\s./-]+(?<day>\d\d?)$/;

/** Reads `31/12/2026` or `2026-12-31`, with any usual separator, as `YYYY-MM-DD`. Undefined if it is no such day. */
export function readDay(typed: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  const found = DAY_FIRST.exec(text) ?? DIGITS_ONLY.exec(text) ?? YEAR_FIRST.exec(text);
  const { year = '', month = '', day = '' } = found?.groups ?? {};
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const instant = Date.parse(written);
  // `Date` would take 31 April for 1 May.
  return year >= '1900' && !Number.isNaN(instant) && utcDay(instant) === written ? written : undefined;
}

/** The way back, day first. */
export function writeDay(day: string): string {
  return day.split('-').toReversed().join('/');
}
