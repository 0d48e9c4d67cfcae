import type { Generated } from 'kysely';

export interface LedgerTables {
  ledger_entries: { id: Generated<number>; reference: string; step: string; kind: string; at: number };
  ledger_transfers: {
    entry_id: number;
    position: number;
    /** A currency, or a painting's id for its parts. */
    asset: string;
    amount: number;
    from_owner: string;
    from_book: string;
    to_owner: string;
    to_book: string;
  };
  /** Running totals of the transfers, for members and the issuer. Neither column can go below zero. */
  balances: { owner: string; asset: string; available: number; held: number };
  /** How many members of each country hold parts of a painting. A trigger on `balances` keeps it. */
  holder_counts: { painting_id: string; country: string; holders: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends LedgerTables {}
}
