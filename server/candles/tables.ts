export interface CandleTables {
  /** The open and the close are the prices of the trades `first_seq` and `last_seq`. */
  hourly_candles: {
    painting_id: string;
    hour_start: number;
    /** Months are the one period that the two engines cannot cut with the same arithmetic. */
    month_start: number;
    first_seq: number;
    last_seq: number;
    high: number;
    low: number;
    parts: number;
  };
}
