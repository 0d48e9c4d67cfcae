import type { Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { inEachLanguage, type Text } from '#shared/text.ts';
import type { Member } from '../accounts/members.ts';

const announcements = {
  email: {
    subject: { en: 'Your e-mail address was changed', fr: 'Votre adresse e-mail a été modifiée' },
    body: {
      en: 'Your {marketplace} account now uses the address {value}.',
      fr: 'Votre compte {marketplace} utilise désormais l’adresse {value}.',
    },
  },
  phone: {
    subject: { en: 'Your phone number was changed', fr: 'Votre numéro de téléphone a été modifié' },
    body: {
      en: 'The codes of your {marketplace} account now go to the number ending in {value}.',
      fr: 'Les codes de votre compte {marketplace} sont désormais envoyés au numéro se terminant par {value}.',
    },
  },
  bank: {
    subject: { en: 'Your bank account was changed', fr: 'Votre compte bancaire a été modifié' },
    body: {
      en: 'Withdrawals from your {marketplace} account now go to the IBAN ending in {value}.',
      fr: 'Les retraits de votre compte {marketplace} sont désormais versés sur l’IBAN se terminant par {value}.',
    },
  },
  paypal: {
    subject: { en: 'Your PayPal address was changed', fr: 'Votre adresse PayPal a été modifiée' },
    body: {
      en: 'The PayPal address of your {marketplace} account is now {value}.',
      fr: 'L’adresse PayPal de votre compte {marketplace} est désormais {value}.',
    },
  },
  beneficiaries: {
    subject: { en: 'Your beneficiaries were changed', fr: 'Vos bénéficiaires ont été modifiés' },
    body: {
      en: 'The beneficiaries of your {marketplace} account were changed. Number now named: {value}. This is a wish, not a will.',
      fr: 'Les bénéficiaires de votre compte {marketplace} ont été modifiés. Nombre de personnes désignées\u00a0: {value}. C’est un souhait, pas un testament.',
    },
  },
  authenticatorAdded: {
    subject: {
      en: 'An authenticator app was set up',
      fr: 'Une application d’authentification a été configurée',
    },
    body: {
      en: 'Your {marketplace} account now asks for the code of an authenticator app at each login, and your other devices were logged out.',
      fr: 'Votre compte {marketplace} demande désormais le code d’une application d’authentification à chaque connexion, et vos autres appareils ont été déconnectés.',
    },
  },
  authenticatorRemoved: {
    subject: {
      en: 'Your authenticator app was removed',
      fr: 'Votre application d’authentification a été retirée',
    },
    body: {
      en: 'Your {marketplace} account no longer asks for the code of an authenticator app.',
      fr: 'Votre compte {marketplace} ne demande plus le code d’une application d’authentification.',
    },
  },
  recoveryCodesRenewed: {
    subject: { en: 'Your recovery codes were replaced', fr: 'Vos codes de secours ont été remplacés' },
    body: {
      en: 'Your {marketplace} account has new recovery codes. The earlier ones no longer work.',
      fr: 'Votre compte {marketplace} a de nouveaux codes de secours. Les précédents ne fonctionnent plus.',
    },
  },
  recoveryCodeUsed: {
    subject: { en: 'A recovery code was used', fr: 'Un code de secours a été utilisé' },
    body: {
      en: 'A recovery code of your {marketplace} account has just been used. Codes left: {value}.',
      fr: 'Un code de secours de votre compte {marketplace} vient d’être utilisé. Codes restants\u00a0: {value}.',
    },
  },
} satisfies Record<string, { subject: Text; body: Text }>;

const warning = {
  en: 'If you did not make this change, contact the marketplace at once.',
  fr: 'Si vous n’êtes pas à l’origine de ce changement, contactez la place de marché sans attendre.',
};

/** Tells a member of a change that a thief would also make, at the address that `member` holds. */
export function announce(
  tx: Transaction,
  member: Member,
  change: keyof typeof announcements,
  value = '',
): Promise<void> {
  const { subject, body } = announcements[change];
  return enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject,
    body: inEachLanguage((language) => `${body[language]}\n\n${warning[language]}`),
    params: { value },
  });
}
