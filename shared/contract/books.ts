import { z } from 'zod';
import { paymentMethod } from './buying.ts';
import { nothing, type Routes } from './route.ts';
import {
  listFields,
  paging,
  wholeNumber,
  wireCurrency,
  wireFile,
  wireInstant,
  wireMarket,
  wireMoney,
  wireRate,
  wireText,
} from './wire.ts';

export const MAX_ACTIVITY_PAGE = 5000;

/** One line of a member's books. Rows are never changed: a change of status appends another with the same reference. */
export const activityRow = z.object({
  /** 1, 2, 3… for each member, with no gap. */
  seq: z.int(),
  t: wireInstant,
  kind: z.enum(['PURCHASE', 'SALE', 'DIVIDEND', 'DEPOSIT', 'WITHDRAWAL', 'CHARGEBACK', 'REPAYMENT']),
  status: z.enum(['COMPLETED', 'PENDING', 'APPROVED', 'REJECTED']),
  reference_id: z.string(),
  painting_id: z.string().nullable(),
  market: wireMarket.nullable(),
  payment_method: paymentMethod.nullable(),
  /** The parts concerned: bought, sold, or held for a dividend. */
  quantity: z.int(),
  /** In the listing currency. */
  part_price: wireMoney.nullable(),
  /** In the account currency, like the fields below. */
  fee: wireMoney,
  /** Paid with the fee, or received net of it. */
  total_amount: wireMoney,
  /** Signed. They add up to the member's holdings and wallet, held parts and money included. */
  parts_change: z.int(),
  wallet_change: wireMoney,
  /** That day's rate, whether or not anything was converted; null if the marketplace had none. */
  rate: wireRate.nullable(),
  note: z.string().nullable(),
});
export type ActivityRow = z.output<typeof activityRow>;

/** What the books need to know of a painting. Prices are in the listing currency. */
export const heldPainting = z.object({
  id: z.string(),
  symbol: z.string(),
  title: wireText,
  year: z.int().nullable(),
  artist: z.object({ id: z.string(), name: z.string() }),
  cover_img: wireFile.nullable(),
  cover_thumb: wireFile.nullable(),
  market: wireMarket,
  total_part: z.int(),
  starting_price: wireMoney,
  reference_price: wireMoney,
  /** The reference price at each month's end and today, with that day's rate. */
  prices: z.array(z.object({ date: z.iso.date(), price: wireMoney, rate: wireRate.nullable() })),
});
export type HeldPainting = z.output<typeof heldPainting>;

const ownedParts = z.object({
  _id: z.string(),
  painting: z.object({ id: z.string(), img: wireFile.nullable(), title: wireText, market: wireMarket }),
  part_price: wireMoney,
  percentage: z.number(),
  quantity: z.int(),
  total: wireMoney,
  value_of_the_work: wireMoney,
});

const purchaseRow = z.object({
  reference_id: z.string(),
  t: wireInstant,
  painting_id: z.string(),
  painting_title: wireText,
  painting_img: wireFile.nullable(),
  part_price: wireMoney,
  quantity: z.int(),
  fee: wireMoney,
  total_amount: wireMoney,
  rate: wireRate.nullable(),
  payment_method: paymentMethod.nullable(),
});

export const bookRoutes = {
  'books.activity': {
    method: 'GET',
    path: '/member/activity',
    summary: 'The member’s rows after a given one, oldest first',
    access: 'verified',
    input: z.object({
      after: wholeNumber.default(0),
      limit: wholeNumber.min(1).max(MAX_ACTIVITY_PAGE).default(1000),
    }),
    data: z.object({
      /** Changes when the server is restored from a backup. */
      epoch: z.string(),
      /** The member's latest `seq`. */
      last: z.int(),
      rows: z.array(activityRow),
    }),
  },
  'books.paintings': {
    method: 'GET',
    path: '/member/paintings',
    summary: 'Every painting that the member has ever held, with its prices',
    access: 'verified',
    input: nothing,
    data: z.object({ paintings: z.array(heldPainting), rate: wireRate.nullable() }),
  },
  'books.portfolio': {
    method: 'GET',
    path: '/member/portfolio',
    summary: 'Parts held, their value, dividends received and the wallet',
    access: 'verified',
    input: nothing,
    data: z.object({
      quantity: z.int(),
      total: wireMoney,
      dividend: wireMoney,
      total_credit: wireMoney,
      currency: wireCurrency,
    }),
  },
  'books.parts': {
    method: 'GET',
    path: '/member/parts/',
    summary: 'The paintings of which the member holds parts',
    access: 'verified',
    input: z.object(paging(4)),
    data: z.object({ getParts: z.array(ownedParts), ...listFields }),
  },
  'books.graph': {
    method: 'GET',
    path: '/member/parts/graph',
    summary: 'The monthly price of a part of each painting held',
    access: 'verified',
    input: nothing,
    data: z.object({
      paintings: z.array(
        z.object({
          painting_id: z.string(),
          painting_title: wireText,
          graph_lines: z.array(z.object({ date: z.iso.date(), prices: wireMoney })),
        }),
      ),
    }),
  },
  'books.purchases': {
    method: 'GET',
    path: '/member/history/PURCHASE',
    summary: 'Purchases, newest first',
    access: 'verified',
    input: z.object(paging(4)),
    data: z.object({ purchaseHistory: z.array(purchaseRow), ...listFields }),
  },
} as const satisfies Routes;
