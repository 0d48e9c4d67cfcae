import { dayOf } from '../books/series.ts';
import { utcDay } from '../time.ts';
import { wallClock } from './wall-clock.ts';

/** Returns the function that gives an instant's `YYYY-MM-DD` in a time zone. It is quickest on instants in order. */
export function localDays(timeZone: string): (instant: number) => string {
  const clock = wallClock(timeZone);
  let [last, text] = [Number.NaN, ''];
  return (instant) => {
    const local = clock(instant);
    if (dayOf(local) !== last) [last, text] = [dayOf(local), utcDay(local)];
    return text;
  };
}
