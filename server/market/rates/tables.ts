import type { Rate } from '#shared/money/rate.ts';

export interface DayRate {
  day: string;
  usd_per_euro: Rate;
  /** 1 for the practice market's own rates, which imported ones replace. */
  made_up: 0 | 1;
}

export interface RateTables {
  rates: DayRate;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends RateTables {}
}
