import { z } from 'zod';
import { followedPrices, priceKinds, saleKinds } from '../alerts/kinds.ts';
import * as field from '../rules/fields.ts';
import { profile } from './accounts.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { wireAmount, wireInstant, wireMoney, wireText } from './wire.ts';

const kind = z.enum([...priceKinds, ...saleKinds]);

const paintingAlert = z.object({
  id: z.string(),
  painting_id: z.string(),
  painting_title: wireText,
  kind: growing(kind),
  follows: growing(z.enum(followedPrices)).nullable(),
  /** In the listing currency, like `price`. */
  threshold: wireMoney.nullable(),
  /** Null while it waits. */
  fired_at: wireInstant.nullable(),
  /** The price that fired it. */
  price: wireMoney.nullable(),
  read: z.boolean(),
});
export type PaintingAlert = z.output<typeof paintingAlert>;

const wanted = z.object({
  painting_id: field.id,
  kind,
  follows: z.enum(followedPrices).default('mark'),
  threshold: wireAmount.optional(),
});

const ids = z.array(field.id).max(2000).default([]);

export const paintingAlertRoutes = {
  'alerts.onPaintings': {
    method: 'GET',
    path: '/member/alerts',
    summary: 'The member’s alerts on paintings: those that fired, latest first, then those that wait',
    access: 'verified',
    input: nothing,
    data: z.object({ alerts: z.array(paintingAlert) }),
  },
  'alerts.set': {
    method: 'POST',
    path: '/member/alerts',
    summary: 'Set an alert on a painting’s price or on its primary sale',
    access: 'verified',
    input: wanted,
    data: z.object({ id: z.string() }),
  },
  'alerts.import': {
    method: 'POST',
    path: '/member/alerts/import',
    summary: 'Take over, once, an alert that a terminal kept by itself',
    access: 'verified',
    input: wanted.extend({
      id: field.id,
      /** The `seq` of the painting's last trade when the alert was set. */
      after_trade: z.int32().min(0).optional(),
    }),
    data: nothing,
  },
  'alerts.remove': {
    method: 'POST',
    path: '/member/alerts/remove',
    summary: 'Remove an alert that waits',
    access: 'verified',
    input: z.object({ id: field.id }),
    data: nothing,
  },
  'alerts.acknowledge': {
    method: 'POST',
    path: '/member/alerts/acknowledge',
    summary: 'Mark fired alerts as read, or clear them from the list',
    access: 'verified',
    input: z.object({ read: ids, cleared: ids }),
    data: nothing,
  },
} as const satisfies Routes;

export const alertRoutes = {
  'alerts.setMail': {
    method: 'POST',
    path: '/user/notifications',
    summary: 'Choose whether alerts, fills, dividends and decided withdrawals are mailed',
    access: 'verified',
    window: 'call',
    input: z.object({ activity_mail: z.boolean() }),
    data: profile,
    message: { en: 'Your choice has been saved.', fr: 'Votre choix a été enregistré.' },
  },
} as const satisfies Routes;
