import { DAY_MS, SECOND_MS } from '../time.ts';

/** Returns the function that moves an instant so that, read as UTC, it shows the clock of `timeZone`. To the second. */
export function wallClock(timeZone: string): (instant: number) => number {
  // Swedish writes `2026-01-31 23:30:00`.
  const clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  const offsetAt = (second: number): number =>
    Date.parse(`${clock.format(second).replace(' ', 'T')}Z`) - second;
  // `Intl` costs more than all the rest of a row, so it is asked for each row only on the days when clocks change.
  const steadyOffsets = new Map<number, number | null>();
  return (instant) => {
    const second = Math.floor(instant / SECOND_MS) * SECOND_MS;
    const day = Math.floor(instant / DAY_MS);
    let offset = steadyOffsets.get(day);
    if (offset === undefined) {
      const first = offsetAt(day * DAY_MS);
      offset = first === offsetAt((day + 1) * DAY_MS) ? first : null;
      steadyOffsets.set(day, offset);
    }
    return second + (offset ?? offsetAt(second));
  };
}
