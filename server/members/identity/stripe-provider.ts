import type { Stripe } from 'stripe';
import type { Context } from '#server/platform/context.ts';
import { connectToStripe } from '#server/platform/stripe.ts';
import type { FailureCause } from './failures.ts';
import { IdentityProviderError, type IdentityProvider, type Observation } from './provider.ts';

type Session = Stripe.Identity.VerificationSession;

/** Any other code only says that the document was not accepted. */
const causes = new Map<NonNullable<Session['last_error']>['code'], FailureCause>([
  ['abandoned', 'abandoned'],
  ['consent_declined', 'declined'],
  ['country_not_supported', 'unsupported'],
  ['device_not_supported', 'unsupported'],
  ['document_type_not_supported', 'unsupported'],
  ['document_expired', 'expired'],
  ['selfie_document_missing_photo', 'selfie'],
  ['selfie_face_mismatch', 'selfie'],
  ['selfie_manipulated', 'selfie'],
  ['selfie_unverified_other', 'selfie'],
]);

function toObservation({ status, last_error, url, verified_outputs: shown }: Session): Observation {
  if (status === 'verified')
    return { state: 'VERIFIED', name: `${shown?.first_name ?? ''} ${shown?.last_name ?? ''}` };
  if (status === 'canceled') return { state: 'CANCELLED' };
  // A status that Stripe adds later decides nothing.
  if (status !== 'requires_input') return { state: 'PROCESSING' };
  return last_error
    ? { state: 'FAILED', failure: causes.get(last_error.code) ?? 'unverified' }
    : { state: 'OPEN', url };
}

export function stripeIdentity({ config: { env } }: Context): IdentityProvider | undefined {
  const secretKey = env.STRIPE_SECRET_KEY;
  if (!secretKey) return undefined;

  const call = async (
    work: (sessions: Stripe['identity']['verificationSessions']) => Promise<Session>,
  ): Promise<Session> => {
    const stripe = await connectToStripe(secretKey, env.STRIPE_API_URL);
    return work(stripe.identity.verificationSessions).catch((error: unknown) => {
      if (!(error instanceof stripe.errors.StripeError)) throw error;
      // Stripe's own words can quote a key.
      throw new IdentityProviderError([error.type, error.statusCode, error.code].filter(Boolean).join(' '));
    });
  };

  return {
    method: 'stripe',

    async create(member) {
      const { id, url } = await call((sessions) =>
        sessions.create({
          type: 'document',
          client_reference_id: member.id,
          options: { document: { require_live_capture: true, require_matching_selfie: true } },
        }),
      );
      return { session: id, url };
    },

    observe: async ({ session }) =>
      toObservation(
        await call((sessions) => sessions.retrieve(session ?? '', { expand: ['verified_outputs'] })),
      ),
  };
}
