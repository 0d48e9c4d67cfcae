import { dayOf } from '../books/series.ts';
import { DAY_MS } from '../time.ts';

export const periods = ['quarter', 'yearToDate', 'year', 'threeYears', 'all'] as const;
export type Period = (typeof periods)[number];

const MONTHS_BACK = { quarter: 3, year: 12, threeYears: 36 };

/** The day at whose close a period opens: the same date some months ago, or that month's last. */
export function openingDay(period: Period, today: number): number | undefined {
  if (period === 'all') return undefined;
  const date = new Date(today * DAY_MS);
  const year = date.getUTCFullYear();
  if (period === 'yearToDate') return dayOf(Date.UTC(year, 0, 0));
  const month = date.getUTCMonth() - MONTHS_BACK[period];
  return dayOf(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}
