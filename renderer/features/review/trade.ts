import type { PriceLevel, Quote as PurchaseQuote } from '#shared/contract/buying.ts';
import type { BidQuote, LadderQuote, LadderReport, OrderReport, SaleQuote } from '#shared/contract/orders.ts';
import { add, share, subtract, sum, times, type Money } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';
import type { OrderSide } from '#shared/order-terms.ts';

/** A trade before it is agreed to, whichever way it is made. Totals are in the account currency. */
export interface Review {
  readonly side: OrderSide;
  /** What trades at once. */
  readonly fills: readonly PriceLevel[];
  /** What waits on the book, at one price or several. */
  readonly resting: readonly PriceLevel[];
  /** For an order that fills now or not at all, the parts that it would cancel. */
  readonly cancelled?: number;
  readonly fee: Money;
  readonly rate: Rate | null;
  /** Paid or received, with those fills and the rest at its own price. */
  readonly expected: Money;
  /** If every part trades at the limit. For a bid it is also what is held. Null when the total is frozen. */
  readonly worst: Money | null;
  /** What a bid holds beyond its cost, in case the rate moves. */
  readonly cushion: Money | null;
}

/** What a trade really did. */
export interface Outcome {
  readonly side: OrderSide;
  /** A ladder has one on each line. */
  readonly reference: string;
  readonly filled: number;
  /** Null if nothing traded, or the marketplace does not say at what prices. */
  readonly traded: {
    readonly fills: readonly PriceLevel[];
    readonly fee: Money;
    readonly total: Money;
  } | null;
  readonly resting: readonly PriceLevel[];
  /** Parts that buyers have reserved, and have yet to pay for. */
  readonly reserved: number;
  /** What a new order could not fill at once, and so cancelled. */
  readonly cancelled?: number;
  readonly held: Money | null;
  readonly expires_at: number | null;
}

export function partsIn(levels: readonly PriceLevel[]): number {
  return levels.reduce((parts, level) => parts + level.total_part, 0);
}

/** Null for fewer than two prices, where it would say nothing new. */
export function averagePrice(levels: readonly PriceLevel[]): Money | null {
  if (!levels[1]) return null;
  const amounts = levels.map(({ price, total_part }) => times(price, total_part));
  return share(sum(amounts, levels[1].price.currency), 1, partsIn(levels));
}

function levelOf(price: Money, total_part: number): PriceLevel[] {
  return total_part > 0 ? [{ price, total_part }] : [];
}

export function reviewOfPurchase({ fills, fee, rate, total_amount }: PurchaseQuote): Review {
  return { side: 'BID', fills, resting: [], fee, rate, expected: total_amount, worst: null, cushion: null };
}

/** `held` is null for a sale. */
function boundsOf(
  expected: Money,
  atLimit: Money,
  held: Money | null,
): Pick<Review, 'side' | 'worst' | 'cushion'> {
  // Fills are rounded one by one, so their sum can be a cent less than the whole order at its limit price.
  if (!held)
    return { side: 'ASK', worst: expected.cents < atLimit.cents ? expected : atLimit, cushion: null };
  const cushion = subtract(held, atLimit);
  return { side: 'BID', worst: held, cushion: cushion.cents > 0 ? cushion : null };
}

export function reviewOfOrder(quote: BidQuote | SaleQuote | LadderQuote): Review {
  const { fills, rate } = quote;
  if ('resting' in quote) {
    const { fee, total: expected } = quote.expected;
    return {
      fills,
      resting: quote.resting,
      fee,
      rate,
      expected,
      ...boundsOf(expected, quote.at_limits, quote.held),
    };
  }
  const atLimit = 'proceeds' in quote ? quote.proceeds : (quote.cost ?? quote.total_amount);
  const { fee, total: expected } = quote.expected ?? { fee: quote.fee, total: atLimit };
  const rest = quote.total_part - partsIn(fills);
  return {
    fills,
    ...(quote.immediate ? { resting: [], cancelled: rest } : { resting: levelOf(quote.price, rest) }),
    fee,
    rate,
    expected,
    ...boundsOf(expected, atLimit, 'proceeds' in quote ? null : quote.total_amount),
  };
}

export function outcomeOfPurchase(purchase: PurchaseQuote & { reference_id: string }): Outcome {
  const { reference_id: reference, total_part: filled, fills, fee, total_amount: total } = purchase;
  const traded = { fills, fee, total };
  return { side: 'BID', reference, filled, traded, resting: [], reserved: 0, held: null, expires_at: null };
}

export function outcomeOfOrder(order: OrderReport): Outcome {
  return {
    side: order.side === 'ASK' ? 'ASK' : 'BID',
    reference: order.reference_id,
    filled: order.filled_part,
    traded: order.filled_part > 0 ? (order.traded ?? null) : null,
    resting: levelOf(order.price, order.open_part),
    reserved: order.reserved_part,
    held: order.held?.cents ? order.held : null,
    expires_at: order.open_part > 0 ? order.expires_at : null,
  };
}

function together(first: Outcome, next: Outcome): Outcome {
  const [a, b] = [first.traded, next.traded];
  const prices = Map.groupBy([...(a?.fills ?? []), ...(b?.fills ?? [])], ({ price }) => price.cents);
  const fills = [...prices.values()].flatMap((same) =>
    same[0] ? levelOf(same[0].price, partsIn(same)) : [],
  );
  return {
    ...first,
    reference: `${first.reference}\n${next.reference}`,
    filled: first.filled + next.filled,
    traded: a && b ? { fills, fee: add(a.fee, b.fee), total: add(a.total, b.total) } : (a ?? b),
    resting: [...first.resting, ...next.resting],
    held: first.held && next.held ? add(first.held, next.held) : (first.held ?? next.held),
    expires_at: first.expires_at ?? next.expires_at,
  };
}

/** What an order or a ladder did as it was placed. */
export function outcomeOfPlaced(placed: OrderReport | LadderReport): Outcome {
  if ('orders' in placed) return placed.orders.map(outcomeOfOrder).reduce(together);
  const cancelled = placed.state === 'CANCELLED' ? placed.total_part - placed.filled_part : 0;
  return { ...outcomeOfOrder(placed), cancelled };
}
