import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { secondFactor } from '../rules/second-factor.ts';
import { profile } from './accounts.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { socialProviders } from './social.ts';
import { wireInstant } from './wire.ts';

export const signInMethod = z.enum(['password', ...socialProviders, 'registration', 'reset', 'practice']);
export type SignInMethod = z.output<typeof signInMethod>;

const place = {
  device_name: z.string().nullable().describe('As the device gave it, so no proof of anything'),
  address: z.string().describe('The network address'),
};

const security = z.object({
  authenticator: z.object({ since: wireInstant, recovery_codes_left: z.int() }).nullable(),
  devices: z.array(
    z.object({
      device_id: z.string(),
      ...place,
      signed_in_at: wireInstant,
      last_used_at: wireInstant,
      current: z.boolean(),
    }),
  ),
  sign_ins: z.array(
    z.object({
      t: wireInstant,
      ...place,
      method: growing(signInMethod),
      succeeded: z.boolean().describe('False if its second factor was wrong'),
    }),
  ),
});
export type Security = z.output<typeof security>;

/** An account without a password gives none. */
const password = field.password.optional();
const bothFactors = z.object({ password, second_factor: secondFactor });
const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) });

const change = { method: 'POST', access: 'verified', window: 'call' } as const;

export const securityRoutes = {
  'security.overview': {
    method: 'GET',
    path: '/user/security',
    summary: 'The second factor, the devices that are signed in, and the latest sign-ins',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: security,
  },
  'security.startAuthenticator': {
    ...change,
    path: '/user/security/authenticator',
    summary: 'Get the secret for an authenticator app. Nothing changes until it is confirmed',
    input: z.object({ password }),
    data: z.object({ secret: z.string(), uri: z.string() }),
  },
  'security.confirmAuthenticator': {
    ...change,
    path: '/user/security/authenticator/confirm',
    summary: 'Turn the second factor on with the app’s first code, and end the other sign-ins',
    input: z.object({ code: field.code }),
    data: recoveryCodes,
  },
  'security.removeAuthenticator': {
    ...change,
    path: '/user/security/authenticator/remove',
    summary: 'Turn the second factor off',
    input: bothFactors,
    data: profile,
    message: {
      en: 'Your authenticator app has been removed.',
      fr: 'Votre application d’authentification a été retirée.',
    },
  },
  'security.renewRecoveryCodes': {
    ...change,
    path: '/user/security/recovery-codes',
    summary: 'Replace the recovery codes',
    input: bothFactors,
    data: recoveryCodes,
  },
  'security.signOutDevice': {
    ...change,
    path: '/user/security/devices/logout',
    summary: 'End one sign-in',
    input: z.object({ device_id: field.id }),
    data: z.null(),
    message: { en: 'The device has been logged out.', fr: 'L’appareil a été déconnecté.' },
  },
  'security.signOutOthers': {
    ...change,
    path: '/user/security/devices/logout-others',
    summary: 'End every sign-in but the caller’s',
    input: nothing,
    data: z.null(),
    message: {
      en: 'Your other devices have been logged out.',
      fr: 'Vos autres appareils ont été déconnectés.',
    },
  },
} as const satisfies Routes;
