import { z } from 'zod';
import type { Order } from '../contract/orders.ts';
import { wireCurrency, wireText } from '../contract/wire.ts';
import { money, type Money } from '../money/money.ts';
import { isOnSale } from '../parts.ts';

export const MAX_RULES = 50;
export const MAX_ALERTS = 200;
export const NEARLY_SOLD_PERCENT = 90;

export const priceKinds = ['above', 'below'] as const;
export const saleKinds = ['opening', 'sellingOut'] as const;

const storedMoney = z
  .object({ cents: z.int(), currency: wireCurrency })
  .transform(({ cents, currency }) => money(cents, currency));

/** What a rule waits for. A threshold is in the painting's listing currency. */
const condition = z.union([
  z.object({ kind: z.enum(priceKinds), threshold: storedMoney }),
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
  z.object({ kind: z.enum(priceKinds), painting: work, threshold: storedMoney, price: storedMoney }),
  z.object({ kind: z.enum(saleKinds), painting: work }),
  z.object({
    kind: z.enum(['sold', 'bought', 'dividend']),
    painting: work,
    parts: z.int(),
    amount: storedMoney,
  }),
  z.object({ kind: z.enum(['approved', 'rejected']), reference: z.string(), amount: storedMoney }),
  /** An order expired with `parts` untraded. */
  z.object({
    kind: z.enum(['askExpired', 'bidExpired']),
    painting: work,
    reference: z.string(),
    parts: z.int(),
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

/** How a painting stands, in its listing currency. */
export interface Standing {
  readonly market: number;
  /** The mark, so that one odd trade fires no rule. */
  readonly price: Money;
  readonly sold_out_part: number;
  readonly total_part: number;
}

export function reaches(wanted: Condition, price: Money): boolean {
  if (!('threshold' in wanted)) return false;
  return wanted.kind === 'above'
    ? price.cents >= wanted.threshold.cents
    : price.cents <= wanted.threshold.cents;
}

export function isMet(wanted: Condition, standing: Standing): boolean {
  if (wanted.kind === 'opening') return isOnSale(standing.market);
  if (wanted.kind === 'sellingOut')
    return standing.sold_out_part * 100 >= standing.total_part * NEARLY_SOLD_PERCENT;
  return reaches(wanted, standing.price);
}

export function newsOfRule({ condition: met, painting }: Rule, price: Money): News {
  return 'threshold' in met ? { ...met, painting, price } : { ...met, painting };
}

export function newsOfExpiry(order: Order): News {
  return {
    kind: order.side === 'ASK' ? 'askExpired' : 'bidExpired',
    painting: { id: order.painting_id, title: order.painting_title },
    reference: order.reference_id,
    parts: order.total_part - order.filled_part - order.reserved_part,
  };
}
