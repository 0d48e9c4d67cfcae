import { z } from 'zod';
import { iban } from '../rules/bank.ts';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { country, phoneFields } from '../rules/person.ts';
import { codeSent, emailCodeMessage, phoneCodeMessage, profile } from './accounts.ts';
import { nothing, type Routes } from './route.ts';
import { wireInstant } from './wire.ts';

export const MAX_REASON_LENGTH = 1000;

const bankRecord = z.object({ account_owner: z.string(), iban: z.string() });
export type BankRecord = z.output<typeof bankRecord>;

const disableRequest = z.object({ reason: z.string(), t: wireInstant });
export type DisableRequest = z.output<typeof disableRequest>;

export const personalData = z.object({
  first_name: field.personName,
  last_name: field.personName,
  country,
  birth_date: field.calendarDate,
});

const file = z
  .custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array, rule('required'))
  .meta({ type: 'string', format: 'binary' });

const reason = z
  .string(rule('reason'))
  .pipe(field.text.min(1, rule('reason')).max(MAX_REASON_LENGTH, rule('reasonLength')));

export const profileRoutes = {
  'profile.update': {
    method: 'PATCH',
    path: '/user/profile',
    summary: 'Change any of the names, country and birth date',
    access: 'verified',
    window: 'call',
    input: personalData.partial(),
    data: profile,
    message: { en: 'Your profile has been updated.', fr: 'Votre profil a été mis à jour.' },
  },
  'profile.setPicture': {
    method: 'POST',
    path: '/user/profile-image',
    summary: 'Replace the profile picture with a JPEG, PNG or WebP file',
    access: 'verified',
    upload: { field: 'image', megabytes: 15 },
    input: z.object({ image: file }),
    data: profile,
    message: { en: 'Your picture has been updated.', fr: 'Votre photo a été mise à jour.' },
  },
  'profile.changeEmail': {
    method: 'PATCH',
    path: '/user/update/email',
    summary: 'Send a code to a new e-mail address',
    access: 'member',
    window: 'call',
    input: z.object({ email: field.email, password: field.password }),
    data: codeSent,
    message: emailCodeMessage,
  },
  'profile.confirmEmail': {
    method: 'POST',
    path: '/user/update/email/verify',
    summary: 'Move the account to the new address with its code, and end every sign-in',
    access: 'member',
    input: z.object({ email: field.email, code: field.code }),
    data: profile,
    message: {
      en: 'Your e-mail address has been changed. Please log in with the new one.',
      fr: 'Votre adresse e-mail a été modifiée. Veuillez vous connecter avec la nouvelle.',
    },
  },
  'profile.changePhone': {
    method: 'PATCH',
    path: '/user/update/phone',
    summary: 'Send a code to a new phone number',
    access: 'verified',
    window: 'call',
    input: z.object({ ...phoneFields, password: field.password }),
    data: codeSent,
    message: phoneCodeMessage,
  },
  'profile.confirmPhone': {
    method: 'POST',
    path: '/user/update/phone/verify',
    summary: 'Replace the phone number with its code',
    access: 'verified',
    window: 'call',
    input: z.object({ ...phoneFields, verification_code: field.code }),
    data: profile,
    message: { en: 'Your phone number has been changed.', fr: 'Votre numéro de téléphone a été modifié.' },
  },
  'profile.bank': {
    method: 'GET',
    path: '/user/bank',
    summary: 'The bank account that withdrawals go to, or null',
    access: 'verified',
    // Not `read`, which would leave the IBAN on the terminal's disk.
    window: 'call',
    input: nothing,
    data: bankRecord.nullable(),
  },
  'profile.setBank': {
    method: 'POST',
    path: '/user/bank',
    summary: 'Save the bank account; replacing one needs the password',
    access: 'verified',
    window: 'call',
    input: z.object({ account_owner: field.requiredText, iban, password: field.password.optional() }),
    data: bankRecord,
    message: { en: 'Your bank account has been saved.', fr: 'Votre compte bancaire a été enregistré.' },
  },
  'profile.setPaypal': {
    method: 'PATCH',
    path: '/user/paypal',
    summary: 'Save the PayPal address',
    access: 'verified',
    window: 'call',
    input: z.object({ email: field.email }),
    data: profile,
    message: { en: 'Your PayPal address has been saved.', fr: 'Votre adresse PayPal a été enregistrée.' },
  },
  'profile.removePaypal': {
    method: 'POST',
    path: '/user/paypal/remove',
    summary: 'Forget the PayPal address',
    access: 'verified',
    window: 'call',
    input: nothing,
    data: profile,
    message: { en: 'Your PayPal address has been removed.', fr: 'Votre adresse PayPal a été supprimée.' },
  },
  'profile.disableRequest': {
    method: 'GET',
    path: '/user/request/disable/account',
    summary: 'The pending request to disable the account, or null',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: disableRequest.nullable(),
  },
  'profile.requestDisable': {
    method: 'POST',
    path: '/user/request/disable/account',
    summary: 'Ask the operator to disable the account',
    access: 'verified',
    window: 'call',
    input: z.object({ reason }),
    data: disableRequest,
    message: {
      en: 'Your request has been sent to the marketplace.',
      fr: 'Votre demande a été transmise à la place de marché.',
    },
  },
} as const satisfies Routes;
