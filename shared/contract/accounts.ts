import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { country, phoneFields } from '../rules/person.ts';
import { languages } from '../text.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { deviceFields, signedIn } from './sessions.ts';
import { wireCurrency, wireFile, wireFlag, wireInstant, wireMoney } from './wire.ts';

export const profileItem = z.enum([
  'first_name',
  'last_name',
  'country',
  'birth_date',
  'accept_terms',
  'accept_privacy',
]);

export const profile = z.object({
  _id: z.string(),
  email: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  country: z.string().nullable(),
  birth_date: z.iso.date().nullable(),
  phone: z.object({ code: z.string(), number: z.string(), slug: z.string() }).nullable(),
  paypal: z.object({ email: z.string() }).nullable(),
  /** False for an account that only a social sign-in opens. */
  has_password: z.boolean(),
  /** Whether an authenticator app is set up. */
  has_authenticator: z.boolean().optional(),
  /** Whether fills, dividends and decided withdrawals are mailed. */
  activity_mail: z.boolean().default(true),
  img: wireFile.nullable(),
  curr: wireCurrency,
  lang: growing(z.enum(languages)),
  base_url: z.string(),
  /** What can be spent now. */
  wallet_amount: wireMoney,
  /** Set aside for purchases and withdrawals under way. */
  wallet_held: wireMoney,
  /** What must be given before the first order. Empty when the profile is complete. */
  missing: z.array(growing(profileItem)),
  /** Present while the account is frozen: it can be read, but nothing moves. */
  frozen_reason: z.string().optional(),
  /** 1 once the phone number is verified. */
  ipe: wireFlag,
  /** 1 once the e-mail address is verified. */
  iev: wireFlag,
  /** 1 from signing in with a mailed password until it is changed. */
  must_change_password: wireFlag,
});
export type Profile = z.output<typeof profile>;

/** Answers every call that sends a code. */
export const codeSent = z.object({
  /** The e-mail address, or the last five digits of the phone number. Empty if only the app's code will do. */
  sent_to: z.string(),
  /** The code of the member's authenticator app is good in its place. */
  authenticator: z.boolean().optional(),
  code_expires_at: wireInstant,
  resend_at: wireInstant,
});
export type CodeSent = z.output<typeof codeSent>;

export const emailCodeMessage = {
  en: 'A verification code has been sent to your e-mail address.',
  fr: 'Un code de vérification a été envoyé à votre adresse e-mail.',
};

export const phoneCodeMessage = {
  en: 'A verification code has been sent to your phone.',
  fr: 'Un code de vérification a été envoyé sur votre téléphone.',
};

const newMember = z.object({
  first_name: field.personName,
  last_name: field.personName,
  email: field.email,
  curr: field.currency.optional(),
  lang: field.language.optional(),
  accept_terms: field.consent,
  accept_privacy: field.consent,
  ...deviceFields,
});

export const quickRegistration = newMember.extend({ quick_sign_up: z.literal([true, 1]) });

export const fullRegistration = newMember
  .extend({
    quick_sign_up: z.literal([false, 0]).nullish(),
    password: field.newPassword,
    password_confirmation: field.password,
    country,
    birth_date: field.calendarDate,
    ...phoneFields,
  })
  .refine((form) => form.password === form.password_confirmation, {
    ...rule('passwordMismatch'),
    path: ['password_confirmation'],
  });

const sendEmailCode = {
  method: 'POST',
  summary: 'Send a code that verifies the e-mail address',
  access: 'member',
  window: 'call',
  input: nothing,
  data: codeSent,
  message: emailCodeMessage,
} as const;

export const accountRoutes = {
  'account.register': {
    method: 'POST',
    path: '/user/register',
    summary: 'Open an account, sign in to it, and send the e-mail code. A quick sign-up is mailed a password',
    access: 'public',
    window: 'signIn',
    input: z.discriminatedUnion('quick_sign_up', [fullRegistration, quickRegistration]),
    data: signedIn,
    beside: ['iev'],
    message: emailCodeMessage,
  },
  'account.sendEmailCode': { ...sendEmailCode, path: '/user/send/email/verification/code' },
  'account.resendEmailCode': { ...sendEmailCode, path: '/user/resend/email' },
  'account.verifyEmail': {
    method: 'POST',
    path: '/user/email/verify',
    summary: 'Verify the e-mail address with its code',
    access: 'member',
    window: 'call',
    input: z.object({ code: field.code }),
    data: profile,
    message: { en: 'Your e-mail address is verified.', fr: 'Votre adresse e-mail est vérifiée.' },
  },
  'account.setPhone': {
    method: 'POST',
    path: '/user/phone',
    summary: 'Save a first phone number and send its code',
    access: 'member',
    window: 'call',
    input: z.object(phoneFields),
    data: codeSent,
    message: phoneCodeMessage,
  },
  'account.verifyPhone': {
    method: 'POST',
    path: '/user/phone/verify',
    summary: 'Verify the phone number with its code',
    access: 'member',
    window: 'call',
    input: z.object({ ...phoneFields, verification_code: field.code }),
    data: profile,
    message: { en: 'Your phone number is verified.', fr: 'Votre numéro de téléphone est vérifié.' },
  },
  'account.profile': {
    method: 'GET',
    path: '/user/profile',
    summary: 'The member’s profile and wallet',
    access: 'member',
    input: nothing,
    data: profile,
  },
  'account.setLanguage': {
    method: 'POST',
    path: '/user/language',
    summary: 'Choose the language of mail and SMS',
    access: 'member',
    input: z.object({ lang: field.language }),
    data: profile,
    message: { en: 'Your language has been updated.', fr: 'Votre langue a été mise à jour.' },
  },
} as const satisfies Routes;
