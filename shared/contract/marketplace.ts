import { z } from 'zod';
import { requiredText } from '../rules/fields.ts';
import { paymentMethod } from './buying.ts';
import { halt } from './catalogue.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { signedIn, signInFields } from './sessions.ts';
import { socialProvider } from './social.ts';
import { wireInstant, wireRate } from './wire.ts';

/** Every request of a terminal names its version in this header. */
export const TERMINAL_VERSION_HEADER = 'x-cimaise-version';

export const marketplaceInfo = z.object({
  /** Made with the database and never changed. */
  id: z.string().regex(/^[\da-f]{24}$/),
  name: z.string(),
  /** The practice inbox and the sample collector are on. */
  practice: z.boolean(),
  /** Its wallets were filled with practice funds, whether or not `practice` is on now. */
  play_money: z.boolean(),
  payment_methods: z.array(growing(paymentMethod)),
  social_providers: z.array(growing(socialProvider)),
  rate: z.object({ usd_per_euro: wireRate, date: z.iso.date(), made_up: z.boolean() }).nullable(),
  /** Of the whole market. */
  halt: halt.nullish(),
  /** The Ed25519 public key that verifies its certificates, in base64url. */
  certificate_key: z.string().regex(/^[\w-]{43}$/),
  register_key: z
    .string()
    .max(300)
    .optional()
    .describe('The verifier key of its register, as in c2sp.org/signed-note'),
  oldest_terminal: z
    .string()
    .max(40)
    .optional()
    .describe('The oldest version of the terminal that it serves'),
  /** The server's clock, which times reservations and codes. */
  t: wireInstant,
});
export type MarketplaceInfo = z.output<typeof marketplaceInfo>;

export const marketplaceRoutes = {
  'marketplace.info': {
    method: 'GET',
    path: '/marketplace',
    summary: 'Who this marketplace is and what it offers',
    access: 'public',
    input: nothing,
    data: marketplaceInfo,
  },
} as const satisfies Routes;

export const practiceRoutes = {
  'practice.inbox': {
    method: 'GET',
    path: '/practice/inbox',
    summary: 'The latest mail and SMS, newest first',
    access: 'public',
    practice: true,
    window: 'call',
    input: z.object({
      to: requiredText.optional().describe('An e-mail address or an E.164 number; all by default'),
    }),
    data: z.array(
      z.object({
        channel: growing(z.enum(['email', 'sms'])),
        to: z.string(),
        subject: z.string().nullable(),
        text: z.string(),
        t: wireInstant,
      }),
    ),
  },
  'practice.signIn': {
    method: 'POST',
    path: '/practice/sample-collector',
    summary: 'Sign in as the sample collector',
    access: 'public',
    practice: true,
    window: 'signIn',
    input: z.object(signInFields),
    data: signedIn,
    beside: ['iev'],
  },
} as const satisfies Routes;
