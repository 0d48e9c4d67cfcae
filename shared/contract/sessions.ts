import { z } from 'zod';
import { email, password, text } from '../rules/fields.ts';
import { secondFactor } from '../rules/second-factor.ts';
import type { Routes } from './route.ts';
import { wireFlag } from './wire.ts';

const tokens = z.object({ access_token: z.string(), refresh_token: z.string() });
export type Tokens = z.output<typeof tokens>;

export const signedIn = tokens.extend({ member_id: z.string().regex(/^[\da-f]{24}$/), iev: wireFlag });
export type SignedIn = z.output<typeof signedIn>;

export const MAX_DEVICE_NAME = 64;

export const deviceFields = {
  device_token: text.max(512).nullish().describe('Random, and the same at each sign-in of this device'),
  device_type: text.max(32).nullish(),
  device_name: text.max(MAX_DEVICE_NAME).nullish(),
};
export type DeviceFields = z.output<z.ZodObject<typeof deviceFields>>;

/** After `second_factor_required`, the same request is sent again with `second_factor`. */
export const signInFields = { ...deviceFields, second_factor: secondFactor.nullish() };

const refreshToken = z.object({ refresh_token: text.min(1).max(512) });

export const sessionRoutes = {
  'session.signIn': {
    method: 'POST',
    path: '/auth/token',
    summary: 'Sign in with an e-mail address and a password',
    access: 'public',
    window: 'signIn',
    input: z.object({ email, password, ...signInFields }),
    data: signedIn,
    beside: ['iev'],
    message: { en: 'You are logged in.', fr: 'Votre session est ouverte.' },
  },
  'session.refresh': {
    method: 'POST',
    path: '/auth/token/refresh',
    summary: 'Trade a refresh token for its successor and a new access token',
    access: 'public',
    input: refreshToken,
    data: tokens,
    beside: ['access_token', 'refresh_token'],
  },
  'session.signOut': {
    method: 'POST',
    path: '/auth/logout',
    summary: 'End the sign-in that a refresh token belongs to',
    access: 'public',
    input: refreshToken.extend(deviceFields),
    data: z.null(),
    message: { en: 'You have been logged out.', fr: 'Votre session est fermée.' },
  },
} as const satisfies Routes;
