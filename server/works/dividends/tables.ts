import type { Currency } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';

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
  };
  dividend_shares: {
    dividend: string;
    member_id: string;
    parts: number;
    /** In the listing currency. */
    amount: number;
    /** In the member's. */
    paid: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends DividendTables {}
}
