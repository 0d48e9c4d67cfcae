import type { Stripe } from 'stripe';
import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import { connectToStripe } from '#server/platform/stripe.ts';
import { isoCode } from '#shared/money/money.ts';
import { amountInEachLanguage } from '../amounts.ts';
import { problemText } from '../problems.ts';
import { MerchantRefusal, ProviderError, type Notice, type Provider } from '../provider.ts';
import { fundsOf } from './funds.ts';
import { observeUnpaid, toRefund, withoutSecrets } from './observe.ts';

const WEBHOOK_TOLERANCE_S = 300;
/** The statuses with which Stripe says no, rather than not now. */
const REFUSALS = new Set<number | undefined>([400, 401, 402, 403]);

const scriptHosts = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const sources = {
  'script-src': scriptHosts,
  'frame-src': [...scriptHosts, 'https://hooks.stripe.com'],
  'connect-src': ['https://api.stripe.com'],
};

/** Refunds, charges and disputes name their intent; an intent is its own. */
const eventShape = z.object({
  id: z.string(),
  type: z.string(),
  data: z
    .object({
      object: z.object({
        id: z.string().optional(),
        payment_intent: z.string().nullish(),
        amount: z.int().optional().catch(undefined),
        currency: z.string().optional().catch(undefined),
      }),
    })
    .catch({ object: {} }),
});

/** These say that a payment was opened or tried, which moves no money. */
const HARMLESS = /^(?:payment_intent\.(?!succeeded)|charge\.(?:failed|pending|expired))/;

function toNotice({ id: eventId, type, data: { object } }: z.output<typeof eventShape>): Notice {
  const { id, payment_intent, amount, currency } = object;
  if (type.startsWith('identity.')) return { eventId, identitySession: id ?? '' };
  const summary =
    amount === undefined || !currency
      ? { en: type, fr: type }
      : problemText('eventOf', { event: type, amount: amountInEachLanguage(amount, currency) });
  return { eventId, paymentId: payment_intent ?? id, ...(!HARMLESS.test(type) && { summary }) };
}

export function stripeProvider({ config, clock }: Context): Provider | undefined {
  const {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_PUBLISHABLE_KEY: publishableKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
  } = config.env;
  if (!secretKey || !publishableKey || !webhookSecret) return undefined;

  /** The SDK's errors carry the whole intent, with its client secret, so only their codes and words get out. */
  const call = async <T>(work: (stripe: Stripe) => Promise<T>, Refused = ProviderError): Promise<T> => {
    const stripe = await connectToStripe(secretKey, config.env.STRIPE_API_URL);
    try {
      return await work(stripe);
    } catch (error) {
      if (!(error instanceof stripe.errors.StripeError)) throw error;
      const cause = [error.type, error.statusCode, error.code].filter(Boolean).join(' ');
      const refused =
        REFUSALS.has(error.statusCode) && !(error instanceof stripe.errors.StripeIdempotencyError);
      throw refused ? new Refused(`${cause}: ${withoutSecrets(error.message)}`) : new ProviderError(cause);
    }
  };

  return {
    name: 'stripe',

    create: ({ reference, total }) =>
      call(async ({ paymentIntents }) => {
        const intent = await paymentIntents.create(
          {
            amount: total.cents,
            currency: isoCode(total.currency).toLowerCase(),
            allowed_payment_method_types: ['card'],
            description: reference,
            metadata: { reference },
          },
          { idempotencyKey: reference },
        );
        return intent.id;
      }, MerchantRefusal),

    check: ({ id }) =>
      call(async (stripe) => {
        const intent = await stripe.paymentIntents.retrieve(id, { expand: ['latest_charge'] });
        if (intent.status !== 'succeeded') return observeUnpaid(intent);
        const collected = { cents: intent.amount_received, currency: intent.currency.toUpperCase() };
        return { status: 'PAID', collected, funds: await fundsOf(stripe, intent) };
      }),

    cancel: ({ id }) =>
      call(async ({ paymentIntents, errors }) => {
        await paymentIntents.cancel(id).catch((error: unknown) => {
          if (!(error instanceof errors.StripeError) || error.code !== 'payment_intent_unexpected_state')
            throw error;
        });
      }),

    refund: (charge, { attempt, id, owed }) =>
      call(async ({ refunds }) => {
        if (id !== null) return toRefund(await refunds.retrieve(id));
        // Stripe forgets a key after a day, so a refund whose answer was lost is looked for first.
        const key = `${charge.reference}-refund-${attempt}`;
        const { data } = await refunds.list({ payment_intent: charge.id, limit: 100 });
        return toRefund(
          data.find(({ metadata }) => metadata?.key === key) ??
            (await refunds.create(
              { payment_intent: charge.id, amount: owed, metadata: { key } },
              { idempotencyKey: key },
            )),
        );
      }),

    checkout: ({ id }) =>
      call(async ({ paymentIntents }) => {
        const { client_secret: clientSecret } = await paymentIntents.retrieve(id);
        if (!clientSecret) throw new ProviderError('Stripe gave no client secret');
        return { script: 'stripe.js', data: { publishableKey, clientSecret }, sources };
      }),

    readWebhook: (body, headers) =>
      call(async ({ webhooks, errors }) => {
        const signature = headers['stripe-signature'] ?? '';
        // The SDK crashes on a signature that is empty or not ASCII, rather than refusing it.
        if (!/^\w+=\w+(,\w+=\w+)*$/.test(String(signature))) return null;
        try {
          const event = eventShape.parse(
            await webhooks.constructEventAsync(
              body,
              signature,
              webhookSecret,
              WEBHOOK_TOLERANCE_S,
              undefined,
              clock.now(),
            ),
          );
          return toNotice(event);
        } catch (error) {
          if (error instanceof errors.StripeSignatureVerificationError) return null;
          throw error;
        }
      }),
  };
}
