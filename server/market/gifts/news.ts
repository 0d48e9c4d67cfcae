import { findMemberByEmail, type Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { GIFT_DAYS, type GiftState } from '#shared/gifts.ts';
import type { Text } from '#shared/text.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import type { GiftRecord } from './tables.ts';

interface Mail {
  readonly subject: Text;
  readonly body: Text;
}

const details = {
  en: '\n\nWork: {title}\nParts: {parts}\nReference: {reference}',
  fr: '\n\nŒuvre\u00a0: {title}\nParts\u00a0: {parts}\nRéférence\u00a0: {reference}',
};

const theirWords = { en: '\n\nTheir message:\n{message}', fr: '\n\nSon message\u00a0:\n{message}' };

const toGiver: Record<GiftState, Mail> = {
  PENDING: {
    subject: { en: 'Your gift has been offered', fr: 'Votre don a été proposé' },
    body: {
      en: 'You have offered parts to {to}, who has {days} days to accept them. If this was not you, cancel the gift now under Finance, Gifts, and change your password.',
      fr: 'Vous avez proposé des parts à {to}, qui a {days} jours pour les accepter. Si ce n’était pas vous, annulez ce don sans attendre dans Finances, Dons, et changez de mot de passe.',
    },
  },
  ACCEPTED: {
    subject: { en: 'Your gift has been accepted', fr: 'Votre don a été accepté' },
    body: {
      en: 'Your gift to {to} has been accepted. Its deed is in the app, under Finance, Gifts.',
      fr: 'Votre don à {to} a été accepté. Son acte est dans l’application, dans Finances, Dons.',
    },
  },
  DECLINED: {
    subject: { en: 'Your gift has been declined', fr: 'Votre don a été refusé' },
    body: {
      en: 'Your gift to {to} has been declined. Its parts are no longer set aside.',
      fr: 'Votre don à {to} a été refusé. Ses parts ne sont plus en réserve.',
    },
  },
  CANCELLED: {
    subject: { en: 'Your gift has been cancelled', fr: 'Votre don a été annulé' },
    body: {
      en: 'Your gift to {to} has been cancelled. Its parts are no longer set aside.',
      fr: 'Votre don à {to} a été annulé. Ses parts ne sont plus en réserve.',
    },
  },
  EXPIRED: {
    subject: { en: 'Your gift has expired', fr: 'Votre don a expiré' },
    body: {
      en: 'Your gift to {to} was not accepted within {days} days. Its parts are no longer set aside.',
      fr: 'Votre don à {to} n’a pas été accepté dans les {days} jours. Ses parts ne sont plus en réserve.',
    },
  },
};

const toRecipient: Partial<Record<GiftState, Mail>> = {
  PENDING: {
    subject: { en: '{from} offers you parts of a painting', fr: '{from} vous offre des parts d’un tableau' },
    body: {
      en: '{from} offers you parts of a painting on {marketplace}. To accept them, log in to the Cimaise app with this address, or open an account with it, and go to Finance, Gifts. It costs nothing. After {days} days the offer expires.',
      fr: '{from} vous offre des parts d’un tableau sur {marketplace}. Pour les accepter, connectez-vous à l’application Cimaise avec cette adresse, ou ouvrez un compte avec elle, puis allez dans Finances, Dons. C’est sans frais. L’offre expire dans {days} jours.',
    },
  },
  CANCELLED: {
    subject: { en: 'A gift to you has been cancelled', fr: 'Un don en votre faveur a été annulé' },
    body: {
      en: 'The gift that {from} offered you has been cancelled, and can no longer be accepted.',
      fr: 'Le don que {from} vous proposait a été annulé, et ne peut plus être accepté.',
    },
  },
};

/** Tells both sides of a gift's new state. Nothing is mailed to a disabled member. */
export async function announce(
  tx: Transaction,
  gift: GiftRecord,
  giver: Member,
  painting: PaintingRecord,
): Promise<void> {
  if (tx.replaying) return;
  const { reference, parts, message, state, to_email: to, giver_name: from } = gift;
  const title = { en: painting.title_en, fr: painting.title_fr };
  const params = { reference, parts, message, to, from, title, days: GIFT_DAYS };
  const quoted = state === 'PENDING' && message !== '' ? theirWords : { en: '', fr: '' };
  const sides = [
    [giver.email, giver, toGiver[state], { en: '', fr: '' }],
    [to, await findMemberByEmail(tx, to), toRecipient[state], quoted],
  ] as const;
  for (const [address, member, mail, ending] of sides) {
    if (member?.email_verified_at) await recordEvent(tx, { kind: 'gifts', member_id: member.id });
    if (!mail || member?.disabled_at) continue;
    const body = { en: mail.body.en + details.en + ending.en, fr: mail.body.fr + details.fr + ending.fr };
    await enqueue(tx, (member ?? giver).language, { channel: 'email', to: address, ...mail, body, params });
  }
}
