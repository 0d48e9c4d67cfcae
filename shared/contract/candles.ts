import { z } from 'zod';
import { intervals } from '../candles/periods.ts';
import * as field from '../rules/fields.ts';
import type { Routes } from './route.ts';
import { wholeNumber, wireCurrency, wireInstant, wireMoney, wireText } from './wire.ts';

export const MAX_CLOSES = 2000;

const interval = z.enum(intervals);

const candlePage = z.object({
  title: wireText,
  /** The listing currency, which every price is in. */
  currency: wireCurrency,
  interval,
  /** Oldest first. `t` starts the period; one without trades has no candle. */
  candles: z.array(
    z.object({
      t: wireInstant,
      open: wireMoney,
      high: wireMoney,
      low: wireMoney,
      close: wireMoney,
      parts: z.int(),
    }),
  ),
  more: z.boolean(),
  /** The painting's last trade when the page was read. */
  seq: z.int(),
  /** When the primary sale last traded; null if it has not. */
  primary_until: wireInstant.nullish(),
  /** Of one part. They are opinions, and enter no candle. */
  valuations: z.array(z.object({ date: z.iso.date(), price: wireMoney })),
});
export type CandlePage = z.output<typeof candlePage>;

const closes = z.object({
  name: wireText,
  /** The paintings whose trades move it. */
  painting_ids: z.array(z.string()),
  points: z.array(z.object({ t: wireInstant, price: wireMoney })),
});

export const candleRoutes = {
  'candles.list': {
    method: 'GET',
    path: '/paintings/candles',
    summary: 'A painting’s latest candles, or those before a given one, and its valuations',
    access: 'public',
    window: 'read',
    input: z.object({
      painting_id: field.id,
      /** By default, the one that suits the latest trades. */
      interval: interval.optional(),
      before: wireInstant.optional(),
      limit: wholeNumber.min(1).max(1000).default(400),
    }),
    data: candlePage,
  },
  'candles.closes': {
    method: 'GET',
    path: '/paintings/closes',
    summary: 'The closing prices of a painting, or of its artist’s index, since a given period',
    access: 'public',
    window: 'read',
    input: z.object({
      painting_id: field.id,
      of: z.enum(['painting', 'artist']).default('painting'),
      interval,
      from: wireInstant,
    }),
    data: closes,
  },
} as const satisfies Routes;
