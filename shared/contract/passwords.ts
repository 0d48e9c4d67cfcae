import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { profile } from './accounts.ts';
import { nothing, type Routes } from './route.ts';
import { signInFields } from './sessions.ts';
import { wireInstant } from './wire.ts';

const token = field.requiredText.toLowerCase();
const resetLink = z.object({ email: z.string(), expires_at: wireInstant });

/** An ALTCHA challenge. Its cost is bounded, so that a marketplace cannot tie up a terminal. */
export const captchaChallenge = z.object({
  parameters: z.object({
    algorithm: z.literal('PBKDF2/SHA-256'),
    cost: z.int().min(1).max(100_000),
    data: z.object({ expires_at: z.int() }),
    keyLength: z.literal(32),
    keyPrefix: z.hex().length(32),
    keySignature: z.hex(),
    nonce: z.hex(),
    salt: z.hex(),
  }),
  signature: z.hex(),
});
export type CaptchaChallenge = z.output<typeof captchaChallenge>;

export const passwordRoutes = {
  'password.forgot': {
    method: 'POST',
    path: '/auth/forgotpwd',
    summary: 'Mail a reset link. The answer is the same whether or not the address has an account',
    access: 'public',
    window: 'call',
    input: z.object({ email: field.email }),
    data: z.null(),
    message: {
      en: 'If this address has an account, a reset link has been sent to it by e-mail.',
      fr: 'Si cette adresse a un compte, un lien de réinitialisation lui a été envoyé par e-mail.',
    },
  },
  'password.checkLink': {
    method: 'GET',
    path: '/auth/forgotpwd/verify-link',
    summary: 'Check a reset link without using it up',
    access: 'public',
    window: 'call',
    input: z.object({ forgot_pwd_token: token }),
    data: resetLink,
  },
  'password.checkEmail': {
    method: 'POST',
    path: '/auth/forgotpwd/verify-email',
    summary: 'Check that a reset link was sent to an address',
    access: 'public',
    input: z.object({ email: field.email, forgot_password_token: token }),
    data: resetLink,
  },
  'password.reset': {
    method: 'POST',
    path: '/auth/forgotpwd/reset',
    summary: 'Set a password with a reset link, and end every sign-in',
    access: 'public',
    window: 'call',
    input: z
      .object({
        email: field.email,
        forgot_pwd_token: token,
        new_password: field.newPassword,
        confirm_new_password: field.password,
        ...signInFields,
      })
      .refine((form) => form.new_password === form.confirm_new_password, {
        ...rule('passwordMismatch'),
        path: ['confirm_new_password'],
      }),
    data: z.null(),
    message: {
      en: 'Your password has been reset. Log in with the new one.',
      fr: 'Votre mot de passe a été réinitialisé. Connectez-vous avec le nouveau.',
    },
  },
  'password.change': {
    method: 'PUT',
    path: '/auth/password/reset',
    summary: 'Change the password, and end the other sign-ins',
    access: 'member',
    window: 'call',
    input: z
      .object({
        old_password: field.password,
        new_password: field.newPassword,
        confirm_password: field.password,
      })
      .refine((form) => form.new_password === form.confirm_password, {
        ...rule('passwordMismatch'),
        path: ['confirm_password'],
      }),
    data: profile,
    message: { en: 'Your password has been changed.', fr: 'Votre mot de passe a été modifié.' },
  },
  'captcha.challenge': {
    method: 'GET',
    path: '/verify/captcha/challenge',
    summary: 'An ALTCHA proof of work to solve',
    access: 'public',
    input: nothing,
    data: captchaChallenge,
  },
  'captcha.verify': {
    method: 'POST',
    path: '/verify/captcha',
    summary: 'Hand in a solution, which buys the caller’s network one attempt',
    access: 'public',
    input: z.object({ captchaValue: field.text.min(1, rule('required')) }),
    data: z.object({ success: z.boolean() }),
    beside: ['success'],
  },
} as const satisfies Routes;
