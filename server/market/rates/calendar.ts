import { DAY_MS, HOUR_MS, utcDay } from '#shared/time.ts';

const fixedHolidays = new Set(['01-01', '05-01', '12-25', '12-26']);

/** The ECB publishes at about 16:00 in Frankfurt, which is 15:00 UTC at the latest. */
const PUBLICATION_MS = 15 * HOUR_MS;

/** The first Sunday after the Gregorian calendar's spring full moon. */
function easterSunday(year: number): number {
  const [golden, century] = [year % 19, Math.floor(year / 100)];
  const drift = century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25);
  let moon = (19 * golden + 15 + drift) % 30;
  if (moon === 29 || (moon === 28 && golden > 10)) moon -= 1;
  const fullMoon = new Date(Date.UTC(year, 2, 21 + moon));
  return fullMoon.getTime() + (7 - fullMoon.getUTCDay()) * DAY_MS;
}

/** A day on which TARGET, the euro's settlement system, is open and the ECB publishes its rates. */
export function isTargetDay(day: string): boolean {
  const date = new Date(day);
  const afterEaster = (date.getTime() - easterSunday(date.getUTCFullYear())) / DAY_MS;
  return (
    date.getUTCDay() % 6 !== 0 && !fixedHolidays.has(day.slice(5)) && afterEaster !== -2 && afterEaster !== 1
  );
}

export function nextTargetDay(day: string): string {
  const next = utcDay(Date.parse(day) + DAY_MS);
  return isTargetDay(next) ? next : nextTargetDay(next);
}

/** When the rate that replaces this day's should be out. */
export function nextPublicationAt(day: string): number {
  return Date.parse(nextTargetDay(day)) + PUBLICATION_MS;
}

/** One missed publication is put up with: a rate goes stale when the day of the second ends. */
export function staleAt(day: string): number {
  return Date.parse(nextTargetDay(nextTargetDay(day))) + DAY_MS;
}
