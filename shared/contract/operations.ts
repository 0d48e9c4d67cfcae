import { z } from 'zod';
import { nothing, type Routes } from './route.ts';

export const idempotencyKey = z.string().regex(/^[\x21-\x7e]{1,200}$/);

export const operationRoutes = {
  'operation.settle': {
    method: 'POST',
    path: '/operations/:key/settle',
    summary: 'Return what a key did, or void it so that a late request does nothing',
    access: 'member',
    params: z.object({ key: idempotencyKey }),
    input: nothing,
    data: z.discriminatedUnion('outcome', [
      /** `result` is the `data` that the route answered. */
      z.object({ outcome: z.literal('done'), route: z.string(), result: z.unknown() }),
      z.object({ outcome: z.literal('void') }),
    ]),
  },
} as const satisfies Routes;
