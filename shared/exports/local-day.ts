import { MINUTE_MS } from '../time.ts';

/** Every zone's midnight falls on a quarter of an hour. */
const QUARTER_MS = 15 * MINUTE_MS;

/** Returns the function that gives an instant's `YYYY-MM-DD` in a time zone. It is quickest on instants in order. */
export function localDays(timeZone: string): (instant: number) => string {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short' });
  let [lastQuarter, day] = [Number.NaN, ''];
  return (instant) => {
    const quarter = Math.floor(instant / QUARTER_MS);
    if (quarter !== lastQuarter) [lastQuarter, day] = [quarter, format.format(instant)];
    return day;
  };
}
