import type { Line } from '#renderer/components/line-chart-props.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

/** The chart cannot squeeze more than two points into a pixel. */
const MOST_POINTS = 800;

/** The last `span` days of a daily series of cents, evenly thinned out. The latest day is always among them. */
export function curvePoints(firstDay: number, cents: readonly number[], span: number): Line['points'] {
  const count = Math.min(cents.length, span + 1);
  const stride = Math.ceil(count / MOST_POINTS);
  return cents.flatMap((amount, index) => {
    const age = cents.length - 1 - index;
    if (age >= count || (age % stride !== 0 && age !== count - 1)) return [];
    return { time: utcDay((firstDay + index) * DAY_MS), value: amount / 100 };
  });
}
