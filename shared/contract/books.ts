import { z } from 'zod';
import { kindNames, kinds, lotEffects } from '../books/kinds.ts';
import { currencies, type Money } from '../money/money.ts';
import type { Rate } from '../money/rate.ts';
import { paymentMethod } from './buying.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import {
  listFields,
  MAX_PAGE_SIZE,
  paging,
  wholeNumber,
  wireCurrency,
  wireFile,
  wireInstant,
  wireLife,
  wireMarket,
  wireMoney,
  wireRate,
  wireText,
} from './wire.ts';

export const MAX_ACTIVITY_PAGE = 5000;
export const MAX_SERIES_ASKED = 20;

/** One line of a member's books. Rows are never changed: a change of status appends another with the same reference. */
export const activityRow = z.object({
  /** 1, 2, 3… for each member, with no gap. */
  seq: z.int(),
  t: wireInstant,
  /** A name for the row. What it does to the books is stated by the other fields. */
  kind: growing(z.enum(kindNames)),
  status: growing(z.enum(['COMPLETED', 'PENDING', 'APPROVED', 'REJECTED'])),
  reference_id: z.string(),
  painting_id: z.string().nullable(),
  market: wireMarket.nullable(),
  payment_method: growing(paymentMethod).nullable(),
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
  /** What the member received, or negative what they paid, by whatever means. */
  signed_amount: wireMoney,
  /** Any other value is booked like `none`. */
  lots: growing(z.enum(lotEffects)),
  /** The `seq` of the row that it undoes, in whole or in part. */
  reverses: z.int().nullable(),
  label: wireText,
  /** The standing bid that made a purchase. A sale's own reference is that of its ask. */
  bid_id: z.string().optional(),
});
export type ActivityRow = z.output<typeof activityRow>;

/** What the books need to know of a painting. Prices are in the listing currency. */
const paintingLabel = z.object({
  id: z.string(),
  symbol: z.string(),
  title: wireText,
  year: z.int().nullable(),
  artist: z.object({ id: z.string(), name: z.string() }),
  cover_img: wireFile.nullable(),
  cover_thumb: wireFile.nullable(),
  market: wireMarket,
  life: wireLife,
  total_part: z.int(),
  /** Centimetres. */
  dimension: z.object({ width: z.number(), height: z.number() }).optional(),
  starting_price: wireMoney,
  reference_price: wireMoney,
  opening: z
    .object({
      at: z.int().describe('When the member’s day began, in milliseconds since 1970'),
      mark: wireMoney.nullable().describe('The mark then. Null if it is that of the nearest midnight UTC'),
    })
    .optional(),
});

export interface HeldPainting extends z.output<typeof paintingLabel> {
  /** The mark at each month's end and today, with that day's rate. */
  prices: { date: string; price: Money; rate: Rate | null }[];
}

const seriesVersion = z.string().max(100).describe('Opaque: it changes whenever the series does');

/** What a copy of a daily series lacks. It replaces the copy's days from `from` on, or all of them if that is null. */
const seriesChange = z
  .object({
    id: z.string(),
    version: seriesVersion,
    from: z.int().nullable(),
    days: z.array(z.int32()).describe('UTC days since 1970, rising. A value stands until the next'),
    values: z.array(z.int()).describe('Cents of the listing currency, or millionths of a dollar per euro'),
  })
  .refine(({ days, values }) => days.length === values.length);
export type SeriesChange = z.output<typeof seriesChange>;

const ownedParts = z.object({
  _id: z.string(),
  painting: z.object({ id: z.string(), img: wireFile.nullable(), title: wireText, market: wireMarket }),
  part_price: wireMoney,
  percentage: z.number(),
  quantity: z.int(),
  total: wireMoney,
  value_of_the_work: wireMoney,
});

/** `ARTWORK` is every movement of parts; `FINANCE` is every row, with each withdrawal once. */
export const historyTab = z.enum(['PURCHASE', 'SALE', 'DIVIDEND', 'ARTWORK', 'FINANCE']);
export type HistoryTab = z.output<typeof historyTab>;

const work = { painting_id: z.string(), painting_title: wireText, painting_img: wireFile.nullable() };
const dated = { reference_id: z.string(), t: wireInstant, rate: wireRate.nullable() };
const trade = { ...dated, part_price: wireMoney, fee: wireMoney };
const typed = {
  type: z.int().describe(kindNames.map((kind) => `${kinds[kind].type} ${kind}`).join(', ')),
  kind: activityRow.shape.kind,
};

const purchaseRow = z.object({
  ...work,
  ...trade,
  quantity: z.int(),
  total_amount: wireMoney,
  payment_method: growing(paymentMethod).nullable(),
});
const saleRow = z.object({ ...work, ...trade, part_sold: z.int(), selling_amount: wireMoney });
const dividendRow = z.object({ ...work, ...dated, owner_parts: z.int(), amount: wireMoney });
const artworkRow = z.object({
  ...work,
  /** How many movements there are in all. */
  total: z.int(),
  salePurchase: z.array(
    z.object({
      ...trade,
      ...typed,
      part_price: wireMoney.nullable(),
      part_quantity: z.int(),
      full_amount: wireMoney,
    }),
  ),
});
const financeRow = z.object({
  ...dated,
  ...typed,
  status: activityRow.shape.status,
  payment_method: growing(paymentMethod).nullable(),
  /** Never negative. Its currency goes by both names. */
  total_amount: z.object({ value: z.number(), curr: wireCurrency, currency: wireCurrency }),
  signed_amount: wireMoney,
});

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const activityRange = z.object({
  after: wholeNumber.default(0),
  limit: wholeNumber.min(1).max(MAX_ACTIVITY_PAGE).default(1000),
});

export const bookRoutes = {
  'books.activity': {
    method: 'GET',
    path: '/member/activity',
    summary: 'The member’s rows after a given one, oldest first',
    access: 'verified',
    input: activityRange,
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
    summary: 'Every painting that the member has ever held, and the version of each daily series',
    access: 'verified',
    input: z.object({ since: wireInstant.optional().describe('When the member’s day began') }),
    data: z.object({
      paintings: z.array(paintingLabel),
      rate: wireRate.nullable(),
      today: z.iso.date(),
      versions: z.record(z.string(), seriesVersion),
    }),
  },
  'books.series': {
    method: 'POST',
    path: '/member/series',
    summary: 'What has changed in daily prices and rates since the given versions',
    access: 'verified',
    input: z.object({
      series: z
        .array(z.object({ id: z.string().regex(/^[\w-]{1,64}$/), version: seriesVersion.nullable() }))
        .max(MAX_SERIES_ASKED),
    }),
    data: z.object({ changes: z.array(seriesChange) }),
  },
  'books.index': {
    method: 'GET',
    path: '/member/index',
    summary: 'The daily index of all traded paintings, weighted by value, from 100',
    access: 'verified',
    window: 'read',
    input: z.object({ currency: z.enum(currencies).default('EURO') }),
    data: z.object({
      days: z.array(z.int32()).describe('UTC days since 1970: each one from the first trade to today'),
      values: z.array(z.number()),
    }),
  },
  'books.digest': {
    method: 'GET',
    path: '/member/activity/digest',
    summary: 'The SHA-256 of some of the member’s rows as they stand now, to check a copy against',
    access: 'verified',
    input: activityRange,
    data: z.object({ digest: z.string() }),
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
  'books.sales': {
    method: 'GET',
    path: '/member/history/SALE',
    summary: 'Sales, one row for each fill, newest first',
    access: 'verified',
    input: z.object(paging(4)),
    data: z.object({ saleHistory: z.array(saleRow), ...listFields }),
  },
  'books.dividends': {
    method: 'GET',
    path: '/member/history/DIVIDEND',
    summary: 'Dividends received and their reversals, whose amount is negative, newest first',
    access: 'verified',
    input: z.object(paging(4)),
    data: z.object({ dividendHistory: z.array(dividendRow), ...listFields }),
  },
  'books.artworks': {
    method: 'GET',
    path: '/member/history/ARTWORK',
    summary: 'Each painting ever held with its movements of parts, the latest traded first',
    access: 'verified',
    input: z.object({
      ...paging(4),
      painting_id: z
        .string()
        .regex(/^[\w-]{1,64}$/)
        .optional(),
      rows_offset: paging(4).offset,
    }),
    data: z.object({ artworkHistory: z.array(artworkRow), ...listFields }),
  },
  'books.finance': {
    method: 'GET',
    path: '/member/finance/history',
    summary: 'Every transaction, newest first; a withdrawal once, with its current status',
    access: 'verified',
    input: z.object(paging(MAX_PAGE_SIZE)),
    data: z.object({ purchaseHistory: z.array(financeRow), ...listFields }),
  },
  'books.download': {
    method: 'GET',
    path: '/member/download/:type',
    summary: 'A short-lived link to a history as CSV, in the language of the request',
    access: 'verified',
    params: z.object({ type: historyTab }),
    input: z.object({ time_zone: z.string().max(64).refine(isTimeZone).default('UTC') }),
    data: z.object({ base_url: z.string(), download_url: z.string(), expires_at: wireInstant }),
  },
} as const satisfies Routes;
