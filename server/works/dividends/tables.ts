import type { Currency } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';
import type { ShareRecord } from '../shares.ts';

export interface DividendTables {
  dividends: {
    reference: string;
    painting_id: string;
    year: number;
    /** In the listing currency: the whole, and what the unsold parts earned of it. */
    amount: number;
    issuer_amount: number;
    currency: Currency;
    rate: Rate | null;
    /** The record instant. */
    at: number;
    /** 1, or one more than that of the reversed dividend which it replaces. */
    attempt: number;
  };
  /** The shares that have been paid. The others wait in their task's steps. */
  dividend_shares: ShareRecord & { dividend: string };
  dividend_reversals: { reference: string; dividend: string; reason: string; at: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends DividendTables {}
}
