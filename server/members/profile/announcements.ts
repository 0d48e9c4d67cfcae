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
  value: string,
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
