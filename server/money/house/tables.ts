import type { Currency } from '#shared/money/money.ts';

export interface HouseTables {
  /** The house's own money, as it reached the bank. */
  house_funds: {
    reference: string;
    bank_reference: string;
    amount: number;
    currency: Currency;
    at: number;
    /** The reference of the entry that took it back, and why. */
    reversal: string | null;
    reason: string | null;
  };
  /** What left and entered each book on a UTC day, which is named by its first instant. */
  book_days: { book: string; currency: Currency; day: number; debits: number; credits: number };
  /** `book_days` counts the entries up to this one, except the gaps. It has no row until it counts any. */
  book_days_cursor: { singleton: 1; last_entry: number };
  /** Ids that had no entry when the cursor passed them. PostgreSQL may still commit one, or never. */
  book_days_gaps: { entry_id: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends HouseTables {}
}
