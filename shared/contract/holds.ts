import { z } from 'zod';
import { paymentMethod } from './buying.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { wireInstant, wireMoney, wireText } from './wire.ts';

/** `held` is in the account currency. */
const hold = z.object({ reference_id: z.string(), held: wireMoney, t: wireInstant });
const onPainting = hold.extend({ painting_id: z.string(), painting_title: wireText, total_part: z.int() });

export const holdRoutes = {
  'wallet.holds': {
    method: 'GET',
    path: '/member/holds',
    summary: 'What makes up `wallet_held`, oldest first: open reservations, bids and pending withdrawals',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: z.object({
      /** One to be paid by card or PayPal holds parts, and no money. */
      reservations: z.array(
        onPainting.extend({ payment_method: growing(paymentMethod), expires_at: wireInstant }),
      ),
      /** `total_part` is what is still on the book, and `price` is in the listing currency. */
      bids: z.array(onPainting.extend({ price: wireMoney })),
      /** `account` is masked. */
      withdrawals: z.array(hold.extend({ account: z.string() })),
    }),
  },
} as const satisfies Routes;
