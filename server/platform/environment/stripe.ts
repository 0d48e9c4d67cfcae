import { z } from 'zod';
import { providerUrl } from '#shared/contract/social.ts';

function key(pattern: RegExp, start: string): z.ZodOptional<z.ZodString> {
  return z.string().trim().regex(pattern, `must start with ${start}`).optional();
}

export const stripeEnvironment = {
  STRIPE_SECRET_KEY: key(/^[rs]k_\w+$/, 'sk_ or rk_'),
  /** It is shown to every payer, so a secret key pasted here must not pass. */
  STRIPE_PUBLISHABLE_KEY: key(/^pk_\w+$/, 'pk_'),
  STRIPE_WEBHOOK_SECRET: key(/^whsec_\S+$/, 'whsec_'),
  STRIPE_API_URL: providerUrl.default('https://api.stripe.com'),
};

export const stripeGroup = ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'] as const;
