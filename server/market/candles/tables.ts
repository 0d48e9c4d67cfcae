import type { Interval } from '#shared/candles/periods.ts';

export interface CandleTables {
  /** Every hour, day, week and month in which a painting traded, so that no chart reads more than it shows. */
  candles: {
    painting_id: string;
    span: Interval;
    start: number;
    open: number;
    high: number;
    low: number;
    close: number;
    parts: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends CandleTables {}
}
