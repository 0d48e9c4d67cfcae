import type { ActivityRow } from '#shared/contract/books.ts';
import type { Currency } from '#shared/money/money.ts';

/** An `ActivityRow` in columns. `part_price` is in the listing currency, other amounts in the member's. */
export interface ActivityRecord extends Pick<
  ActivityRow,
  | 'seq'
  | 'kind'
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
  at: number;
  reference: string;
  part_price: number | null;
  listing_currency: Currency | null;
  fee: number;
  total: number;
  wallet_change: number;
}

export interface BookTables {
  activity: ActivityRecord;
}
