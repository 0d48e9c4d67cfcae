import { z } from 'zod';
import { costMethods } from '../books/lots.ts';
import * as field from '../rules/fields.ts';
import { growing } from './growth.ts';
import type { Routes } from './route.ts';
import { wireInstant, wireMoney, wireRate, wireText } from './wire.ts';

/** Amounts are in the listing currency. `costs` and `proceeds` add up to `price`. */
const settlement = z.object({
  reference_id: z.string(),
  life: growing(z.enum(['sold', 'lost'])),
  t: wireInstant,
  /** What the buyer or the insurer paid. */
  price: wireMoney,
  costs: z.array(z.object({ label: wireText, amount: wireMoney })),
  proceeds: wireMoney,
  total_part: z.int(),
  /** What happened to a lost painting, in the operator's words. */
  reason: z.string().nullable(),
});
export type Settlement = z.output<typeof settlement>;

const share = z.object({
  parts: z.int(),
  /** In the listing currency. */
  amount: wireMoney,
  /** In the account currency, rounded down. */
  paid: wireMoney,
  rate: wireRate.nullable(),
});
export type SettledShare = z.output<typeof share>;

const closingStatement = z.object({
  ...settlement.shape,
  ...share.shape,
  symbol: z.string(),
  title: wireText,
  artist: z.string(),
  holder: z.string(),
  /** What the retired parts had cost, in the account currency, by the method asked for. */
  cost: wireMoney,
  gain: wireMoney,
});
export type ClosingStatement = z.output<typeof closingStatement>;

export const settlementRoutes = {
  'settlement.show': {
    method: 'GET',
    path: '/settlement',
    summary: 'What a sold or lost painting fetched, and how it was shared. Null for any other',
    access: 'public',
    window: 'read',
    input: z.object({ painting_id: field.id }),
    data: z.object({ settlement: settlement.nullable() }),
  },
  'settlement.statement': {
    method: 'GET',
    path: '/member/closing-statement',
    summary: 'The caller’s share of a sold or lost painting, with its gain. Null if they were paid none',
    access: 'verified',
    window: 'read',
    input: z.object({ painting_id: field.id, method: z.enum(costMethods).default('average') }),
    data: z.object({ statement: closingStatement.nullable() }),
  },
} as const satisfies Routes;
