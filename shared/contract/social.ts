import { z } from 'zod';
import { isLoopback } from '../rules/addresses.ts';
import * as field from '../rules/fields.ts';
import { country } from '../rules/person.ts';
import { profile, profileItem } from './accounts.ts';
import { isAmong } from './growth.ts';
import type { Routes } from './route.ts';
import { signedIn, signInFields } from './sessions.ts';

export const socialProviders = ['google', 'microsoft'] as const;
export const socialProvider = z.enum(socialProviders);
export type SocialProvider = z.output<typeof socialProvider>;

/** In Microsoft's issuer, it stands for the tenant of whoever signs in. */
export const TENANT_MARK = '{tenantid}';

export const providerUrl = z
  .url({ protocol: /^https?$/, error: 'must be an https address' })
  .refine((url) => url.startsWith('https:') || isLoopback(url), 'must be an https address, or on loopback');

/** The part of a provider's discovery document that the terminal needs. */
export const providerMetadata = z.object({
  issuer: z.string(),
  authorization_endpoint: providerUrl,
  token_endpoint: providerUrl,
  authorization_response_iss_parameter_supported: z.boolean().optional(),
});

const socialClient = z.object({
  client_id: z.string(),
  /** Google wants one even of a desktop client, and does not treat it as confidential. */
  client_secret: z.string().optional(),
  provider: providerMetadata,
});
export type SocialClient = z.output<typeof socialClient>;

const token_type = field.text.toLowerCase().pipe(socialProvider);

/** Whom a simulated provider says that the member is. */
export const practicePerson = z.object({
  email: field.email,
  first_name: field.personName,
  last_name: field.personName,
});

/** Each field is needed only if the profile lacks it. */
const completion = z
  .object({
    first_name: field.personName,
    last_name: field.personName,
    country,
    birth_date: field.calendarDate,
    accept_terms: field.consent,
    accept_privacy: field.consent,
  })
  .partial();

/** The same fields, with those that a profile lacks made compulsory. */
export function completionOf(
  missing: z.output<typeof profile>['missing'],
): z.ZodType<z.output<typeof completion>, z.input<typeof completion>> {
  return z.object(
    Object.fromEntries(
      missing
        .filter((name) => isAmong(profileItem.options, name))
        .map((name) => [name, completion.shape[name].unwrap()]),
    ),
  );
}

export const socialRoutes = {
  'social.begin': {
    method: 'POST',
    path: '/auth/social/begin',
    summary: 'Get a single-use nonce, and the client with which to ask a provider for an ID token',
    access: 'public',
    input: z.object({ token_type }),
    data: z.object({
      nonce: z.string(),
      client: socialClient.nullable().describe('Null on a practice market, whose providers are simulated'),
    }),
  },
  'social.signIn': {
    method: 'POST',
    path: '/auth/token/social',
    summary: 'Sign in, or open an account, with a provider’s ID token',
    access: 'public',
    input: z.object({
      token: field.text.min(1),
      token_type,
      curr: field.currency.optional(),
      lang: field.language.optional(),
      ...signInFields,
    }),
    data: signedIn,
    beside: ['iev'],
    message: { en: 'You are logged in.', fr: 'Votre session est ouverte.' },
  },
  'social.practiceToken': {
    method: 'POST',
    path: '/practice/social/token',
    summary: 'Get an ID token from a simulated provider',
    access: 'public',
    practice: true,
    input: practicePerson.extend({ token_type, nonce: field.text.max(200) }),
    data: z.object({ token: z.string() }),
  },
  'account.complete': {
    method: 'POST',
    path: '/user/profile/complete',
    summary: 'Record what the profile lacks before a first order',
    access: 'member',
    window: 'call',
    input: completion,
    data: profile,
    message: { en: 'Your profile is complete.', fr: 'Votre profil est complet.' },
  },
} as const satisfies Routes;
