import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { exitTerms } from './exit-terms.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import {
  listFields,
  paging,
  wireFile,
  wireInstant,
  wireLife,
  wireMarket,
  wireMoney,
  wireText,
} from './wire.ts';

const artistSummary = z.object({
  _id: z.string(),
  id: z.string(),
  name: z.string(),
  img: wireFile.nullable(),
  /** Years. */
  life_dates: z.object({ date_of_birth: z.int().nullable(), date_of_death: z.int().nullable() }),
});
export type ArtistSummary = z.output<typeof artistSummary>;

const artist = artistSummary.extend({
  /** The value of a part, averaged over the artist's paintings by their number of parts. Null without a rate. */
  ic_artist_euro: z.number().nullable(),
  ic_artist_usd: z.number().nullable(),
  /** The change in that value over 30 days. */
  percentage: z.number(),
  painting_count: z.int(),
});
export type Artist = z.output<typeof artist>;

/** One year of an artist's auction results, as the operator supplied them. */
const artistYear = z.object({
  year: z.int(),
  /** What 100 euros invested in 2000 had become. */
  rating_index: z.number().nullable(),
  price_per_cm2: wireMoney.nullable(),
  record_price: wireMoney.nullable(),
  turnover: wireMoney.nullable(),
  lots_sold: z.int().nullable(),
  lots_unsold: z.int().nullable(),
});
export type ArtistYear = z.output<typeof artistYear>;

/** Trading is stopped, for the operator's reason. Orders can still be cancelled. */
export const halt = z.object({
  reason: z.string(),
  whole_market: z.boolean(),
  /** Set if the reason is an offer for the whole painting. */
  offer: z.boolean().optional(),
});
export type Halt = z.output<typeof halt>;

/** Today's lowest price for an ask, and highest for a bid or a purchase, in the listing currency. */
const band = z.object({ low: wireMoney, high: wireMoney });
export type Band = z.output<typeof band>;

/** What trading changes in a painting. A 0.1.0 marketplace gives no day's change, last price, band or halt. */
export const tradingFigures = {
  market: wireMarket,
  life: wireLife,
  /** From the starting price to the mark, in the listing currency. */
  percentage: z.number(),
  /** From the mark as the UTC day began. Null outside resale. */
  day_percentage: z.number().nullish(),
  total_part: z.int(),
  sold_out_part: z.int(),
  /** What can be bought now: unsold and unreserved, or on resale, listed. */
  available_part: z.int(),
  /** In the listing currency. It values nothing: the mark does. */
  last_price: wireMoney.nullish(),
  band: band.nullish(),
  halt: halt.nullish(),
  /** Given during a primary sale that has a deadline. It is refunded unless it has sold `minimum_part` by then. */
  sale_terms: z
    .object({ deadline: wireInstant, minimum_part: z.int().nullable(), minimum_reached: z.boolean() })
    .optional(),
};

/** Amounts are in the currency asked for, or in the listing currency if the marketplace has no rate. */
const painting = z.object({
  _id: z.string(),
  id: z.string(),
  symbol: z.string(),
  title: wireText,
  year: z.int().nullable(),
  cover_img: wireFile.nullable(),
  /** The cover within 480 px. */
  cover_thumb: wireFile.nullable(),
  painting_type_en: z.string(),
  painting_type_fr: z.string(),
  /** Centimetres. */
  dimension: z.object({ width: z.number(), height: z.number() }),
  artist: artistSummary,
  ...tradingFigures,
  /** The mark, which during the primary sale is its fixed price. Zero for an announced painting with no price yet. */
  price_per_part: wireMoney,
  /** The same, in the listing currency, in which orders are priced. */
  listing_price: wireMoney,
  /** The price of the primary sale. */
  starting_price: wireMoney,
  painting_price: wireMoney,
  /** The caller's own parts; 0 for a visitor. */
  part_quantity: z.int(),
  /** The whole work's value at each year's end, in the currency of `painting_price`. */
  evolution_list: z.array(z.object({ _id: z.int(), totalValue: z.number() })),
});
export type Painting = z.output<typeof painting>;

export const documentKinds = [
  'client_pdf',
  'technical_file',
  'auth_certif',
  'property_title',
  'notice',
] as const;
export type DocumentKind = (typeof documentKinds)[number];

const investors = z.object({ individuals: z.int(), countries: z.int() });
export type Investors = z.output<typeof investors>;

const document = wireFile.nullable();

export const paintingDetail = painting.extend({
  description: wireText,
  /** Views other than the cover. */
  images: z.array(wireFile),
  artist,
  /** What a work of this size fetched each year at the artist's price per cm². */
  artist_evolution: z.array(z.object({ year: z.int(), value: z.number() })),
  all_time_record_price: z.array(z.object({ year: z.int(), price: wireMoney })),
  investors,
  /** A 0.1.0 marketplace gives none. */
  exit_terms: exitTerms.nullish(),
  /** Of the whole work. `value` is converted like `painting_price`, at today's rate, so that the two compare. */
  latest_valuation: z.object({ day: z.iso.date(), value: wireMoney, listing_value: wireMoney }).nullish(),
  client_pdf_en: document,
  client_pdf_fr: document,
  technical_file_en: document,
  technical_file_fr: document,
  auth_certif_en: document,
  auth_certif_fr: document,
  property_title_en: document,
  property_title_fr: document,
  notice_en: document,
  notice_fr: document,
  base_url: z.string(),
});
export type PaintingDetail = z.output<typeof paintingDetail>;

const tickerEntry = z.object({
  artist_id: z.string(),
  artist_name: z.string(),
  value_usd: z.number().nullable(),
  value_euro: z.number().nullable(),
  percentage: z.number(),
  direction: growing(z.enum(['up', 'down'])),
});
export type TickerEntry = z.output<typeof tickerEntry>;

const displayCurrency = field.currency.default('USD');

export const paintingSorts = ['number', 'title', 'artist', 'year', 'price', 'percentage', 'value'] as const;

export const artistSorts = ['name', 'born', 'value', 'percentage'] as const;

/** `primary` is markets 1 and 2, `secondary` market 3. */
const marketType = field.text.toLowerCase().pipe(z.enum(['primary', 'secondary']));
export type MarketType = z.output<typeof marketType>;

const listOrder = {
  search: field.text.max(field.MAX_TEXT_LENGTH).optional(),
  order: z.enum(['asc', 'desc']).default('asc'),
};

const paintingQuery = z.object({
  type: marketType.optional(),
  /** `announced` is market 1, `on_sale` the others. */
  status: z.enum(['on_sale', 'announced']).optional(),
  artist_id: field.id.optional(),
  sort: z.enum(paintingSorts).default('number'),
  ...listOrder,
  ...paging(6),
});

const paintingList = z.object({ paintings: z.array(painting), ...listFields });

export const catalogueRoutes = {
  'paintings.list': {
    method: 'GET',
    path: '/paintings/',
    summary: 'Paintings, by market',
    access: 'public',
    window: 'read',
    input: paintingQuery.extend({ currency: displayCurrency }),
    data: paintingList,
  },
  'paintings.market': {
    method: 'GET',
    path: '/member/market/',
    summary: 'Paintings, by market, in the account currency',
    access: 'verified',
    window: 'read',
    input: paintingQuery,
    data: paintingList,
  },
  'paintings.detail': {
    method: 'GET',
    path: '/paintings/detail',
    summary: 'One painting',
    access: 'public',
    window: 'read',
    input: z.object({ painting_id: field.id, currency: displayCurrency }),
    data: paintingDetail,
  },
  'paintings.halts': {
    method: 'GET',
    path: '/paintings/halts',
    summary: 'What stops trading: in the whole market, and in each painting that is halted by itself',
    access: 'public',
    window: 'read',
    input: nothing,
    data: z.object({ market: halt.nullable(), paintings: z.array(halt.extend({ painting_id: z.string() })) }),
  },
  'artists.list': {
    method: 'GET',
    path: '/artists/',
    summary: 'Artists',
    access: 'public',
    window: 'read',
    input: z.object({
      currency: displayCurrency,
      sort: z.enum(artistSorts).default('name'),
      ...listOrder,
      ...paging(24),
    }),
    data: z.object({ artists: z.array(artist), ...listFields }),
  },
  'artists.names': {
    method: 'GET',
    path: '/artists/list/names',
    summary: 'The name of every artist with a painting on a market, for filters',
    access: 'public',
    window: 'read',
    input: z.object({ type: marketType.optional() }),
    data: z.object({ artists: z.array(z.object({ id: z.string(), name: z.string() })) }),
  },
  'artists.detail': {
    method: 'GET',
    path: '/artists/detail',
    summary: 'One artist, with yearly statistics',
    access: 'public',
    window: 'read',
    input: z.object({ artistId: field.id, currency: displayCurrency }),
    data: artist.extend({ biography: wireText, statistics: z.array(artistYear), base_url: z.string() }),
  },
  'artists.ticker': {
    method: 'GET',
    path: '/artists/list/kpis',
    summary: 'The value of a part for each of the most valuable artists',
    access: 'public',
    window: 'read',
    input: nothing,
    data: z.object({ kpis: z.array(tickerEntry) }),
  },
  'catalogue.home': {
    method: 'GET',
    path: '/content/home',
    summary: 'Featured paintings, and how many members hold parts, in how many countries',
    access: 'public',
    window: 'read',
    input: z.object({ currency: displayCurrency }),
    data: z.object({ featured: z.array(painting), home_boxes: investors, base_url: z.string() }),
  },
  'catalogue.gallery': {
    method: 'GET',
    path: '/content/galleries',
    summary: 'The paintings that have a picture',
    access: 'public',
    window: 'read',
    input: paintingQuery.extend({ currency: displayCurrency, ...paging(24) }),
    data: z.object({ galleries: z.array(painting), ...listFields }),
  },
} as const satisfies Routes;
