import { z } from 'zod';
import { nothing, type Routes } from './route.ts';
import { wireMoney } from './wire.ts';

/** The period over which a painting's usual volume is taken. */
export const VOLUME_DAYS = 30;

const liquidity = z.object({
  painting_id: z.string(),
  halted: z.boolean(),
  /** It is in another currency than the wallet, and the rate is stale. */
  waits_for_rate: z.boolean(),
  /** How many of the member's parts other members' bids would take now, within the band. */
  bid_part: z.int(),
  /** What those would bring, net of fees, in the account currency. */
  proceeds: wireMoney,
  /** The parts that other members resold to each other in the last 30 days. */
  traded_part: z.int(),
});
export type Liquidity = z.output<typeof liquidity>;

export const liquidityRoutes = {
  'holdings.liquidity': {
    method: 'GET',
    path: '/member/liquidity',
    summary: 'For each holding, what selling it into the book would bring now, and its recent volume',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: z.object({ holdings: z.array(liquidity) }),
  },
} as const satisfies Routes;
