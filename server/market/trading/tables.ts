import type { Generated } from 'kysely';
import type { PaymentMethod, Purchase } from '#shared/contract/buying.ts';
import type { Order } from '#shared/contract/orders.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';
import type { Market } from '#shared/parts.ts';

/** A purchase's terms, frozen when it is reserved. */
export interface Terms {
  painting_id: string;
  market: Market;
  payment_method: PaymentMethod;
  parts: number;
  /** The currency of `amount` and `fee`. */
  listing_currency: Currency;
  amount: number;
  fee: number;
  /** The account currency, and so that of `total`. */
  currency: Currency;
  total: number;
  /** That day's rate, whether or not it was needed. */
  rate: Rate | null;
  /** The name on the certificate, if not the purchaser's. */
  holder: string | null;
}

export interface PurchaseRecord extends Terms {
  reference: string;
  member_id: string;
  state: Purchase['state'];
  /** The standing bid that made it, whose funds paid for it. */
  bid: string | null;
  created_at: number;
  expires_at: number;
}

export interface TradeRecord {
  painting_id: string;
  /** 1, 2, 3… for each painting. */
  seq: number;
  at: number;
  price: number;
  parts: number;
  buyer_id: string;
  /** Null for the issuer. */
  seller_id: string | null;
  /** The buyer's reference. */
  purchase: string;
  /** The seller's reference; null in the primary sale. */
  ask: string | null;
  seller_fee: number;
}

export interface OrderRecord {
  reference: string;
  /** Null for the issuer. */
  member_id: string | null;
  painting_id: string;
  side: Order['side'];
  /** In the listing currency. */
  price: number;
  fee_bps: number;
  parts: number;
  /** On the book. */
  open_parts: number;
  /** Taken off the book by reservations that are not yet paid. */
  pinned_parts: number;
  filled_parts: number;
  state: Order['state'];
  /** What a bid still holds, in its member's currency. */
  funds: number;
  /** Its member's currency is not the painting's, so it trades only at a fresh rate. */
  converts: 0 | 1;
  created_at: number;
  expires_at: number | null;
}

/** Parts that a member gained, or lost if negative, without a trade. */
export interface PartMovement {
  reference: string;
  member_id: string;
  painting_id: string;
  parts: number;
}

export interface TradingTables {
  purchases: PurchaseRecord;
  /** `id` rises with time on each painting, since orders are placed under its lock: it is the time priority. */
  orders: OrderRecord & { id: Generated<number> };
  /** The asks that a purchase on resale takes from. */
  pins: { purchase: string; ask: string; price: number; parts: number };
  /** How many of a purchase's parts were taken back in all, and when the first were. */
  chargebacks: { purchase: string; parts: number; at: number };
  trades: TradeRecord;
  part_movements: PartMovement & { id: Generated<number> };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends TradingTables {}
}
