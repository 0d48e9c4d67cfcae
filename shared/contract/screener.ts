import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { halt } from './catalogue.ts';
import { nothing, type Routes } from './route.ts';
import { wireCurrency, wireFile, wireLife, wireMarket, wireText } from './wire.ts';

export const MAX_NAMED_WORKS = 500;

const figure = z.number().nullable();

/** A catalogue has thousands, so amounts are bare numbers: major units of `curr`. Ratios are in percent. */
export const screenedWork = z.object({
  id: z.string(),
  symbol: z.string(),
  title: wireText,
  year: z.int().nullable(),
  artist: z.object({ id: z.string(), name: z.string() }),
  cover_thumb: wireFile.nullable(),
  market: wireMarket,
  life: wireLife,
  halt: halt.nullable(),
  /** The account currency, or the listing currency if the marketplace has no rate. */
  curr: wireCurrency,
  mark: z.number(),
  last: figure,
  bid: figure,
  /** In the primary sale, its fixed price. */
  ask: figure,
  /** From the bid to the ask, over the price midway between them. */
  spread: figure,
  /** Of the mark, in the listing currency. Null if the work had no known mark when the period began. */
  change: z.object({
    day: figure,
    week: figure,
    month: figure,
    quarter: figure,
    ytd: figure,
    year: figure,
    issue: figure,
  }),
  /** What the last 30 days' trades came to. On resale, it leaves out the primary sale. */
  volume: z.number(),
  /** From the latest valuation to the mark. */
  premium: figure,
  /** In days. */
  valuation_age: z.int().nullable(),
  /** The last 365 days' dividends, over the whole work at the mark. */
  yield: z.number(),
  holders: z.int(),
  available_part: z.int(),
  painting_price: z.number(),
  /** The caller's own parts, and their value at the mark. */
  part_quantity: z.int(),
  holding_value: z.number(),
});
export type ScreenedWork = z.output<typeof screenedWork>;

export const period = screenedWork.shape.change.keyof();
export type Period = z.output<typeof period>;

const data = z.object({ works: z.array(screenedWork), base_url: z.string() });

export const screenerRoutes = {
  'screener.all': {
    method: 'GET',
    path: '/member/screener',
    summary: 'Every painting with its market figures, in catalogue order',
    access: 'verified',
    window: 'read',
    input: nothing,
    data,
  },
  'screener.some': {
    method: 'POST',
    path: '/member/screener',
    summary: 'The same for the paintings named, to follow live events. It changes nothing',
    access: 'verified',
    window: 'call',
    input: z.object({ painting_ids: z.array(field.id).min(1).max(MAX_NAMED_WORKS) }),
    data,
  },
} as const satisfies Routes;
