import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { SECOND_MS } from '../time.ts';
import { activityRow } from './books.ts';
import { catalogueRoutes, tradingFigures } from './catalogue.ts';
import { isAmong, tolerant } from './growth.ts';
import { orderRoutes } from './orders.ts';
import type { Routes } from './route.ts';
import { paging, wireInstant, wireMoney } from './wire.ts';

export const EVENTS_PATH = '/events';

/** The longest that an open stream stays silent. */
export const HEARTBEAT_MS = 15 * SECOND_MS;

const trade = z.object({
  painting_id: z.string(),
  /** 1, 2, 3… for each painting, with no gap. */
  seq: z.int(),
  t: wireInstant,
  /** In the listing currency, like every price in an event. */
  price: wireMoney,
  parts: z.int(),
});
export type Trade = z.output<typeof trade>;

export const liveEvent = z.discriminatedUnion('type', [
  trade.extend({ type: z.literal('trade') }),
  orderRoutes['order.book'].data.extend({ type: z.literal('book'), painting_id: z.string() }),
  z.object({
    type: z.literal('painting'),
    painting_id: z.string(),
    /** The mark. */
    price: wireMoney,
    ...tradingFigures,
  }),
  catalogueRoutes['artists.ticker'].data.extend({ type: z.literal('ticker') }),
  /** The member's own. */
  z.object({ type: z.literal('activity'), row: activityRow }),
  /** One of the member's orders changed. */
  z.object({ type: z.literal('orders') }),
  /** One of the member's alerts on paintings was set, fired, read or removed, or they were sent a notice. */
  z.object({ type: z.literal('alerts') }),
  /** The operator published or withdrew a notice. */
  z.object({ type: z.literal('notices') }),
  /** A gift made by the member, or to them, was offered or closed. */
  z.object({ type: z.literal('gifts') }),
  /** An offer for a whole painting was opened, voted on or ended. */
  z.object({ type: z.literal('offers') }),
  /** Events may have been missed: read everything again. */
  z.object({ type: z.literal('reset') }),
]);
export type LiveEvent = z.output<typeof liveEvent>;
export type LiveEventOf<Type extends LiveEvent['type']> = Extract<LiveEvent, { type: Type }>;

/** The data of one server-sent event. An empty one is a heartbeat. */
export const liveBatch = z.array(liveEvent);

const tolerantEvent = tolerant(liveEvent);
const eventTypes = liveEvent.options.map((option) => option.shape.type.value);

/** A batch as the terminal reads it. An event of a new type is left out; a known one that it cannot read is a gap. */
export const receivedBatch = z
  .array(z.looseObject({ type: z.string() }))
  .transform((events) =>
    events
      .filter(({ type }) => isAmong(eventTypes, type))
      .map((event): LiveEvent => tolerantEvent.safeParse(event).data ?? { type: 'reset' }),
  );

export const eventRoutes = {
  'paintings.trades': {
    method: 'GET',
    path: '/paintings/trades',
    summary: 'A painting’s latest trades, newest first',
    access: 'public',
    window: 'read',
    input: z.object({ painting_id: field.id, limit: paging(100).limit }),
    data: z.object({ trades: z.array(trade) }),
  },
} as const satisfies Routes;
