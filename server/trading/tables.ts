import type { PaymentMethod, Purchase } from '#shared/contract/buying.ts';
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
}

export interface PurchaseRecord extends Terms {
  reference: string;
  member_id: string;
  state: Purchase['state'];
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
}

export interface TradingTables {
  purchases: PurchaseRecord;
  trades: TradeRecord;
  /** The last trade of each month (`YYYY-MM`, UTC), so that charts never read all the trades. */
  monthly_prices: { painting_id: string; month: string; trade_seq: number; price: number };
}
