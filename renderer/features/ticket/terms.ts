import { shownZone } from '#renderer/lib/time-zone.ts';
import type { BidQuote, OrderReport } from '#shared/contract/orders.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import type { Rung } from '#shared/ladder.ts';
import type { Currency, Money } from '#shared/money/money.ts';
import type { OrderSide } from '#shared/order-terms.ts';
import { startOfDay } from '#shared/start-of-day.ts';
import { DAY_MS, SECOND_MS } from '#shared/time.ts';

export type Side = OrderSide;

/** An order that this version knows how to change and cancel. */
export type OpenOrder = Omit<OrderReport, 'side'> & { readonly side: Side };

export interface Prefill {
  readonly side: Side;
  readonly price?: Money | undefined;
}

/** An order as the member means it. */
export interface Terms {
  readonly side: Side;
  readonly painting_id: string;
  readonly total_part: number;
  readonly price: Money;
  readonly expires_at: number | null;
  /** Makes it a ladder, whose parts add up to `total_part` and whose best price is `price`. */
  readonly rungs?: readonly Rung[] | undefined;
  /** Fills now, and cancels the rest. */
  readonly immediate?: boolean;
  /** The amount from which its parts were worked out. */
  readonly amount?: Money | null;
  /** The reference of the open order that it changes. */
  readonly replaces?: string;
}

export interface Expiry {
  readonly choice: 'keep' | 'none' | 'day' | 'week' | 'month' | 'date';
  /** `YYYY-MM-DD`, or blank. */
  readonly date: string;
}

const LONGEST_DAYS = 366;
const days = { day: 1, week: 7, month: 30 };

/** An order lasts to the end of its date in the member's zone. Undefined if that is missing, past or over a year away. */
export function expiryInstant(
  { choice, date }: Expiry,
  now: number,
  kept: number | null = null,
): number | null | undefined {
  if (choice === 'keep') return kept;
  if (choice === 'none') return null;
  if (choice !== 'date') return now + days[choice] * DAY_MS;
  if (date === '') return undefined;
  const end = startOfDay(date, 1, shownZone.get()) - SECOND_MS;
  return end > now && end <= now + LONGEST_DAYS * DAY_MS ? end : undefined;
}

export function wireAmountOf(amount: Money): { value: number; curr: Currency } {
  return { value: majorUnits(amount), curr: amount.currency };
}

export function toWire({ price, expires_at }: Pick<Terms, 'price' | 'expires_at'>): {
  price: { value: number; curr: Currency };
  expires_at: string | null;
} {
  return {
    price: wireAmountOf(price),
    expires_at: expires_at === null ? null : new Date(expires_at).toISOString(),
  };
}

/** How many parts a wallet pays for, judging by the quote for some other number at the same price. */
export function affordableParts(
  wallet: Money,
  sample: Pick<BidQuote, 'total_part' | 'fee' | 'cost' | 'total_amount' | 'rate'>,
): number {
  // A fee and a conversion are each rounded, so the sample may be up to two cents too cheap.
  const rounding = sample.fee.cents > 0 || sample.rate !== null ? 2 : 0;
  // The cushion is held only as far as the wallet goes, so it does not limit the bid.
  const cost = sample.cost ?? sample.total_amount;
  const parts = (BigInt(wallet.cents) * BigInt(sample.total_part)) / BigInt(cost.cents + rounding);
  return Math.max(sample.total_part, Number(parts));
}
