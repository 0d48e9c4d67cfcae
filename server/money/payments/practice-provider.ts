import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import { isoCode } from '#shared/money/money.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Provider } from './provider.ts';

/** How long a stalled payment stays pending before it goes through. */
export const STALL_MS = 30 * SECOND_MS;

export const practiceChoice = z.enum(['pay', 'decline', 'stall']);
const outcomes = { pay: 'PAID', decline: 'DECLINED', stall: 'PENDING' } as const;

const texts = {
  decline: { en: 'Decline the payment', fr: 'Refuser le paiement' },
  stall: { en: 'Stall for 30 seconds', fr: 'Retarder de 30 secondes' },
  other: { en: 'Or see what happens when it goes wrong', fr: 'Ou voyez ce qui se passe en cas d’incident' },
  declined: {
    en: 'The practice provider declined this payment, as you asked.',
    fr: 'Le prestataire d’entraînement a refusé ce paiement, à votre demande.',
  },
};

/** As at a real provider, a payment can be tried or cancelled until it is under way. */
async function decide(
  { db, clock }: Context,
  reference: string,
  status: 'PAID' | 'DECLINED' | 'PENDING' | 'CLOSED',
): Promise<void> {
  await db
    .updateTable('practice_payments')
    .set({ status, clears_at: status === 'PENDING' ? clock.now() + STALL_MS : null })
    .where('reference', '=', reference)
    .where('status', 'in', ['WAITING', 'DECLINED'])
    .execute();
}

/** What the member does on the practice payment page. */
export function choose(
  context: Context,
  reference: string,
  choice: z.output<typeof practiceChoice>,
): Promise<void> {
  return decide(context, reference, outcomes[choice]);
}

/** Plays both the card provider and PayPal on the practice market. */
export function practiceProvider(context: Context): Provider {
  const { db, clock } = context;
  return {
    name: 'practice',

    async create({ reference }) {
      await db
        .insertInto('practice_payments')
        .values({ reference, status: 'WAITING' })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return `practice-${reference}`;
    },

    async check({ reference, total }) {
      const { status, clears_at } = await db
        .selectFrom('practice_payments')
        .selectAll()
        .where('reference', '=', reference)
        .executeTakeFirstOrThrow();
      if (status === 'PAID' || status === 'REFUNDED' || (clears_at !== null && clears_at <= clock.now())) {
        return {
          status: 'PAID',
          collected: { cents: total.cents, currency: isoCode(total.currency) },
          funds: { takenBack: status === 'REFUNDED' ? total.cents : 0, fees: 0, unbooked: [] },
        };
      }
      return status === 'DECLINED' ? { status, reason: texts.declined } : { status };
    },

    cancel: ({ reference }) => decide(context, reference, 'CLOSED'),

    async refund({ id, reference }) {
      await db
        .updateTable('practice_payments')
        .set({ status: 'REFUNDED' })
        .where('reference', '=', reference)
        .execute();
      return { id: `${id}-refund`, status: 'DONE' };
    },

    checkout: (_charge, language) =>
      Promise.resolve({
        script: 'practice.js',
        data: {
          decline: texts.decline[language],
          stall: texts.stall[language],
          other: texts.other[language],
        },
      }),
  };
}
