import type { Kind } from '#shared/books/kinds.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import type { Currency } from '#shared/money/money.ts';

/** An `ActivityRow` in columns. `part_price` is in the listing currency, other amounts in the member's. */
export interface ActivityRecord extends Pick<
  ActivityRow,
  | 'seq'
  | 'status'
  | 'painting_id'
  | 'market'
  | 'payment_method'
  | 'quantity'
  | 'parts_change'
  | 'rate'
  | 'note'
> {
  member_id: string;
  kind: Kind;
  at: number;
  reference: string;
  part_price: number | null;
  listing_currency: Currency | null;
  fee: number;
  total: number;
  wallet_change: number;
  reverses: number | null;
  /** The standing bid that made a purchase. */
  bid: string | null;
  /** The ledger entry that it describes. Rows written by release 0.1.0 name none. */
  entry_id: number | null;
}

export interface ActivityTables {
  activity: ActivityRecord;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends ActivityTables {}
}
