import { z } from 'zod';
import { nothing, type Routes } from './route.ts';
import { wireFile, wireInstant, wireMoney, wireText } from './wire.ts';

const move = z.object({
  id: z.string(),
  title: wireText,
  year: z.int().nullable(),
  artist: z.object({ id: z.string(), name: z.string() }),
  cover_thumb: wireFile.nullable(),
  /** In the listing currency. */
  mark: wireMoney,
  /** Since the start of the day. */
  percentage: z.number(),
});

export const todayRoutes = {
  'today.moves': {
    method: 'GET',
    path: '/member/moves',
    summary: 'How far the marks of some paintings on resale have moved today',
    access: 'verified',
    window: 'read',
    input: z.object({
      paintings: z
        .string()
        .max(3000)
        .regex(/^[\w,-]*$/)
        .default('')
        .describe('Their ids, separated by commas'),
      since: wireInstant.optional().describe('When the member’s day began. By default, midnight UTC'),
    }),
    data: z.object({ moves: z.array(move) }),
  },
  'today.outbid': {
    method: 'GET',
    path: '/member/orders/outbid',
    summary: 'The member’s best order on each side of a book, where another has a better price',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: z.object({ outbid: z.array(z.object({ reference_id: z.string(), best: wireMoney })) }),
  },
} as const satisfies Routes;
