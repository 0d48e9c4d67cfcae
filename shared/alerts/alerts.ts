import { z } from 'zod';
import type { PaintingAlert } from '../contract/alerts.ts';
import type { Order } from '../contract/orders.ts';
import { wireCurrency, wireText } from '../contract/wire.ts';
import { money, type Money } from '../money/money.ts';
import { isOnSale } from '../parts.ts';
import { followedPrices, priceKinds, saleKinds } from './kinds.ts';

export const MAX_RULES = 100;
export const MAX_ALERTS = 200;
export const NEARLY_SOLD_PERCENT = 90;

export type Followed = (typeof followedPrices)[number];
type SaleKind = (typeof saleKinds)[number];

const storedMoney = z
  .object({ cents: z.int(), currency: wireCurrency })
  .transform(({ cents, currency }) => money(cents, currency));

/** What release 0.1.0 stored names none, and followed the last trade. */
const follows = z.enum(followedPrices).default('last');

/** What a rule waits for. A threshold is in the painting's listing currency. */
const condition = z.union([
  z.object({ kind: z.enum(priceKinds), follows, threshold: storedMoney }),
  z.object({ kind: z.enum(saleKinds) }),
]);
export type Condition = z.output<typeof condition>;

const work = z.object({ id: z.string(), title: wireText });

/** It fires once, and is then gone. */
export const rule = z.object({
  id: z.string(),
  painting: work,
  condition,
});
export type Rule = z.output<typeof rule>;

const news = z.union([
  z.object({ kind: z.enum(priceKinds), painting: work, follows, threshold: storedMoney, price: storedMoney }),
  z.object({ kind: z.enum(saleKinds), painting: work }),
  z.object({
    kind: z.enum(['sold', 'bought', 'dividend']),
    painting: work,
    parts: z.int(),
    amount: storedMoney,
    /** The order whose fills so far these figures add up. */
    order: z.string().optional(),
  }),
  z.object({ kind: z.enum(['approved', 'rejected']), reference: z.string(), amount: storedMoney }),
  /** An order expired with `parts` untraded. */
  z.object({
    kind: z.enum(['askExpired', 'bidExpired']),
    painting: work,
    reference: z.string(),
    parts: z.int(),
  }),
  z.object({ kind: z.literal('notice'), id: z.string(), work: wireText.nullable(), subject: wireText }),
  /** An offer of `amount` for the whole painting. */
  z.object({
    kind: z.enum(['offerOpened', 'offerAccepted', 'offerRefused', 'offerWithdrawn']),
    painting: work,
    offer: z.string(),
    amount: storedMoney,
  }),
  /** A row that has no wording of its own. Its parts and amount are signed. */
  z.object({
    kind: z.literal('activity'),
    label: wireText,
    reference: z.string(),
    work: wireText.nullable(),
    parts: z.int(),
    amount: storedMoney,
  }),
]);
export type News = z.output<typeof news>;

export const alert = z.object({ id: z.string(), t: z.number(), read: z.boolean(), news });
export type Alert = z.output<typeof alert>;

export function reaches(kind: (typeof priceKinds)[number], threshold: Money, price: Money): boolean {
  return kind === 'above' ? price.cents >= threshold.cents : price.cents <= threshold.cents;
}

export function isReached(
  kind: SaleKind,
  sale: { readonly market: number; readonly sold_out_part: number; readonly total_part: number },
): boolean {
  if (kind === 'opening') return isOnSale(sale.market);
  return sale.sold_out_part * 100 >= sale.total_part * NEARLY_SOLD_PERCENT;
}

function workOf({ painting_id, painting_title }: PaintingAlert): Rule['painting'] {
  return { id: painting_id, title: painting_title };
}

/** Like `firedAmong`, it leaves out a kind of alert that this version does not know. */
export function waitingAmong(listed: readonly PaintingAlert[]): Rule[] {
  return listed
    .filter(({ fired_at }) => fired_at === null)
    .flatMap((each) => rule.safeParse({ id: each.id, painting: workOf(each), condition: each }).data ?? []);
}

export function firedAmong(listed: readonly PaintingAlert[]): Alert[] {
  return listed
    .filter(({ fired_at }) => fired_at !== null)
    .flatMap(
      (each) =>
        alert.safeParse({ ...each, t: each.fired_at, news: { ...each, painting: workOf(each) } }).data ?? [],
    );
}

export function newsOfExpiry(order: Order): News {
  return {
    kind: order.side === 'ASK' ? 'askExpired' : 'bidExpired',
    painting: { id: order.painting_id, title: order.painting_title },
    reference: order.reference_id,
    parts: order.total_part - order.filled_part - order.reserved_part,
  };
}
