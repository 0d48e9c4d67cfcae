import { z } from 'zod';
import { MAX_RUNGS } from '../ladder.ts';
import { orderSides, orderStates } from '../order-terms.ts';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { codeSent, phoneCodeMessage } from './accounts.ts';
import { priceLevel } from './buying.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import {
  listFields,
  paging,
  wireAmount,
  wireFile,
  wireInstant,
  wireMoney,
  wireRate,
  wireText,
} from './wire.ts';

const saleOrder = z.object({
  painting_id: field.id,
  total_part: field.partCount,
  /** For one part, in the listing currency. By default, the mark. */
  price: wireAmount.nullish(),
  expires_at: wireInstant.nullish(),
  /** Fills what it can now, and cancels the rest. */
  immediate: z.boolean().optional(),
});
/** As it is sent. */
/** As the server reads it. */
export type AskOrder = z.output<typeof saleOrder>;

/** Refuses to hold more than this, in the account currency. */
const maxTotal = { max_total: wireAmount.optional() };

const bidOrder = saleOrder.extend({ price: wireAmount, ...maxTotal });
export type BidOrder = z.output<typeof bidOrder>;

const ladder = z.object({
  painting_id: field.id,
  side: z.enum(orderSides),
  /** Each at a price of its own, in any order. */
  rungs: z
    .array(z.object({ total_part: field.partCount, price: wireAmount }))
    .min(1, rule('rungs'))
    .max(MAX_RUNGS, rule('rungs')),
  expires_at: wireInstant.nullish(),
  ...maxTotal,
});
export type Ladder = z.output<typeof ladder>;

const sizing = z.object({
  painting_id: field.id,
  side: z.enum(orderSides),
  /** In the account currency. */
  amount: wireAmount,
  /** An order's price, or those of a ladder whose parts are shared evenly. Without any: a purchase, or a sale at the mark. */
  prices: z.array(wireAmount).min(1, rule('rungs')).max(MAX_RUNGS, rule('rungs')).optional(),
});
export type Sizing = z.output<typeof sizing>;

const amendment = z.object({
  reference_id: field.reference,
  price: wireAmount.optional(),
  /** Null removes the expiry. */
  expires_at: wireInstant.nullish(),
});
export type Amendment = z.output<typeof amendment>;

/** Prices a change: what this open order holds counts as free, and no more parts are priced than it has left. */
const replacing = { replaces: field.reference.optional() };

const expected = {
  /** What would trade at once, at the prices of the orders already on the book. The rest would wait there. */
  fills: z.array(priceLevel),
  average_price: wireMoney.nullable(),
  /** With those fills, and the rest at the order's own price: the fee, and the total in the account currency. */
  expected: z.object({ fee: wireMoney, total: wireMoney }).optional(),
  /** The rest would be cancelled, so `expected` leaves it out. */
  immediate: z.boolean().optional(),
};

const bidQuote = z.object({
  painting_id: z.string(),
  total_part: z.int(),
  /** `price`, `amount` and `fee` are in the listing currency, at the bid's own price. */
  price: wireMoney,
  amount: wireMoney,
  fee: wireMoney,
  /** What it would all cost at today's rate, in the account currency. Each fill is converted when it happens. */
  cost: wireMoney.optional(),
  /** What is held now: that cost, with a cushion if it is converted. Exactly what is not spent comes back. */
  total_amount: wireMoney,
  /** Null when nothing is converted. */
  rate: wireRate.nullable(),
  ...expected,
});
export type BidQuote = z.output<typeof bidQuote>;

const saleQuote = z.object({
  painting_id: z.string(),
  total_part: z.int(),
  /** `price`, `amount` and `fee` are in the listing currency. */
  price: wireMoney,
  amount: wireMoney,
  fee: wireMoney,
  /** What would reach the wallet at today's rate. Each fill is converted when it happens. */
  proceeds: wireMoney,
  /** Null when nothing is converted. */
  rate: wireRate.nullable(),
  /** The member's parts that are not already listed. */
  sellable_part: z.int(),
  ...expected,
});
export type SaleQuote = z.output<typeof saleQuote>;

const ladderQuote = z.object({
  painting_id: z.string(),
  total_part: z.int(),
  /** What would trade at once, and what would wait on the book. */
  fills: z.array(priceLevel),
  resting: z.array(priceLevel),
  /** With both: the fee in the listing currency, and the total in the account's. */
  expected: z.object({ fee: wireMoney, total: wireMoney }),
  /** The total if each order traded at its own price. */
  at_limits: wireMoney,
  /** What bids hold now, cushions included. Null for asks. */
  held: wireMoney.nullable(),
  rate: wireRate.nullable(),
});
export type LadderQuote = z.output<typeof ladderQuote>;

export const order = z.object({
  reference_id: z.string(),
  painting_id: z.string(),
  painting_title: wireText,
  painting_img: wireFile.nullable(),
  side: growing(z.enum(orderSides)),
  price: wireMoney,
  total_part: z.int(),
  /** Still on the book. */
  open_part: z.int(),
  /** Reserved by buyers who have yet to pay. Cancelling does not take these back unless they fail to. */
  reserved_part: z.int(),
  filled_part: z.int(),
  state: growing(z.enum(orderStates)),
  expires_at: wireInstant.nullable(),
  t: wireInstant,
  /** It is in another currency and the rate is stale, so it is off the book for now and keeps its place. */
  waits_for_rate: z.boolean().optional(),
});
export type Order = z.output<typeof order>;

const orderReport = order.extend({
  /** What it has traded so far. `fee` is in the listing currency, and the `total` in the account's. */
  traded: z.object({ fills: z.array(priceLevel), fee: wireMoney, total: wireMoney }).optional(),
  /** The money that a bid still holds. */
  held: wireMoney.optional(),
});
export type OrderReport = z.output<typeof orderReport>;

/** Best price first. */
const ladderReport = z.object({ orders: z.array(orderReport) });
export type LadderReport = z.output<typeof ladderReport>;

const bookLevel = priceLevel.extend({ orders: z.int() });
export type BookLevel = z.output<typeof bookLevel>;

export const orderRoutes = {
  'order.quoteSale': {
    method: 'POST',
    path: '/paintings/sale/validate',
    summary: 'Check and price a sale, changing nothing',
    access: 'verified',
    window: 'call',
    input: saleOrder.extend(replacing),
    data: saleQuote,
  },
  'order.sell': {
    method: 'POST',
    path: '/paintings/sale',
    summary: 'List parts for resale',
    access: 'verified',
    window: 'call',
    idempotent: true,
    input: saleOrder,
    data: orderReport,
    message: { en: 'Your parts are listed.', fr: 'Vos parts sont en vente.' },
  },
  'order.quoteBid': {
    method: 'POST',
    path: '/paintings/bid/validate',
    summary: 'Check and price a standing bid, changing nothing',
    access: 'verified',
    window: 'call',
    input: bidOrder.extend(replacing),
    data: bidQuote,
  },
  'order.bidCode': {
    method: 'POST',
    path: '/paintings/bid/code',
    summary: 'Send the SMS code for a bid on these terms',
    access: 'verified',
    window: 'call',
    input: bidOrder,
    data: codeSent,
    message: phoneCodeMessage,
  },
  'order.bid': {
    method: 'POST',
    path: '/paintings/bid',
    summary: 'Hold wallet money and bid for parts, at this price or less',
    access: 'verified',
    window: 'call',
    idempotent: true,
    input: bidOrder.extend({ code: field.code }),
    data: orderReport,
    message: { en: 'Your bid is placed.', fr: 'Votre ordre d’achat est passé.' },
  },
  'order.size': {
    method: 'POST',
    path: '/paintings/size',
    summary: 'The most parts that an amount buys or sells, fees included, changing nothing',
    access: 'verified',
    window: 'call',
    input: sizing,
    data: z.object({ total_part: z.int() }),
  },
  'order.quoteLadder': {
    method: 'POST',
    path: '/paintings/ladder/validate',
    summary: 'Check and price a ladder of bids or asks, changing nothing',
    access: 'verified',
    window: 'call',
    input: ladder,
    data: ladderQuote,
  },
  'order.ladderCode': {
    method: 'POST',
    path: '/paintings/ladder/code',
    summary: 'Send the one SMS code for a ladder of bids',
    access: 'verified',
    window: 'call',
    input: ladder.extend({ side: z.literal('BID').default('BID') }),
    data: codeSent,
    message: phoneCodeMessage,
  },
  'order.ladder': {
    method: 'POST',
    path: '/paintings/ladder',
    summary: 'Place several bids or asks at once, all of them or none',
    access: 'verified',
    window: 'call',
    idempotent: true,
    /** Only bids need the code. */
    input: ladder.extend({ code: field.code.optional() }),
    data: ladderReport,
    message: { en: 'Your orders are placed.', fr: 'Vos ordres sont passés.' },
  },
  'order.amendCode': {
    method: 'POST',
    path: '/member/orders/amend/code',
    summary: 'Send the SMS code for raising a bid to this price',
    access: 'verified',
    window: 'call',
    input: amendment.extend({ price: wireAmount }),
    data: codeSent,
    message: phoneCodeMessage,
  },
  'order.amend': {
    method: 'POST',
    path: '/member/orders/amend',
    summary: 'Change an order’s expiry, or replace what is left of it by a new order at another price',
    access: 'verified',
    window: 'call',
    idempotent: true,
    /** Only raising a bid needs the code. */
    input: amendment.extend({ code: field.code.optional() }),
    data: orderReport,
    message: { en: 'Your order is changed.', fr: 'Votre ordre est modifié.' },
  },
  'order.cancel': {
    method: 'POST',
    path: '/member/orders/cancel',
    summary: 'Take what is left of an order off the book',
    access: 'verified',
    window: 'call',
    idempotent: true,
    input: z.object({ reference_id: field.reference }),
    data: orderReport,
    message: { en: 'Your order is cancelled.', fr: 'Votre ordre est annulé.' },
  },
  'order.list': {
    method: 'GET',
    path: '/member/orders',
    summary: 'The member’s orders, newest first; those that expired, by their expiry',
    access: 'verified',
    window: 'read',
    input: z.object({
      state: z.enum(['open', 'closed', 'filled', 'cancelled', 'expired', 'all']).default('open'),
      painting_id: field.id.optional(),
      ...paging(50),
    }),
    data: z.object({ orders: z.array(order), ...listFields }),
  },
  'order.detail': {
    method: 'GET',
    path: '/member/orders/detail',
    summary: 'One of the member’s orders, with what it has traded',
    access: 'verified',
    window: 'read',
    input: z.object({ reference_id: field.reference }),
    data: orderReport,
  },
  'order.book': {
    method: 'GET',
    path: '/paintings/book',
    summary: 'The best 50 prices on each side of a painting’s order book',
    access: 'public',
    window: 'read',
    input: z.object({ painting_id: field.id }),
    data: z.object({ asks: z.array(bookLevel), bids: z.array(bookLevel) }),
  },
  'order.eligibility': {
    method: 'GET',
    path: '/member/parts/primary',
    summary: 'Whether the member has ever bought a primary part, which opens resale to them',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: z.object({ has_primary_parts: z.boolean() }),
  },
} as const satisfies Routes;
