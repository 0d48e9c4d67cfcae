import { fill, type Text } from '../../text.ts';
import { changing, reading } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { paintingField } from './painting-field.ts';

const MAX_SUBJECT = 120;
const MAX_TEXT = 5000;

export interface ListedNotice {
  /** Null in a dry run. */
  readonly reference: string | null;
  readonly t: string;
  /** Null for a notice to everybody. */
  readonly painting: { readonly symbol: string; readonly title: Text } | null;
  readonly subject: Text;
  readonly text: Text;
  readonly recipients: number;
  /** `sending` until every recipient's mail is in the outbox. */
  readonly state: 'sending' | 'sent' | 'withdrawn';
}

/** Plain text, without the characters that could reorder what is read. */
function prose(kind: 'text' | 'paragraph', max: number, label: Text): field.Field<string> {
  return field.typedAs(kind, (typed) => {
    const plain = typed
      .normalize('NFC')
      .replaceAll(/\r\n?|[\p{Zl}\p{Zp}]/gu, '\n')
      .replaceAll(kind === 'text' ? /[\n\t]+/g : /\t/g, ' ')
      .replaceAll(/\p{Bidi_Control}/gu, '')
      .trim();
    if (plain !== '' && plain.length <= max) return plain;
    throw new field.BadField(
      { en: 'must have from 1 to {max} characters.', fr: 'doit compter de 1 à {max} caractères.' },
      { max },
    );
  })({ label });
}

const words = {
  holders: {
    en: 'the holders of {symbol}, “{title}” ({members})',
    fr: 'aux détenteurs de {symbol}, «\u00a0{title}\u00a0» ({members})',
  },
  everybody: { en: 'everybody ({members})', fr: 'à tous ({members})' },
  wouldSend: {
    en: '“{subject}” would be published at once, and mailed to {audience}.',
    fr: 'L’avis «\u00a0{subject}\u00a0» serait publié aussitôt, et envoyé {audience}.',
  },
  sent: {
    en: '“{subject}” is published as {reference}. The server mails it to {audience}.',
    fr: 'L’avis «\u00a0{subject}\u00a0» est publié sous la référence {reference}. Le serveur l’envoie {audience}.',
  },
  wouldWithdraw: {
    en: '“{subject}” would no longer be shown to members. Mail already queued cannot be recalled.',
    fr: 'L’avis «\u00a0{subject}\u00a0» ne serait plus affiché. Les courriels déjà en file ne peuvent être rappelés.',
  },
  withdrawn: {
    en: '“{subject}” is no longer shown to members. Mail already queued cannot be recalled.',
    fr: 'L’avis «\u00a0{subject}\u00a0» n’est plus affiché. Les courriels déjà en file ne peuvent être rappelés.',
  },
};

export const noticeCommands = {
  'notices send': changing<ListedNotice>()({
    title: { en: 'Send a notice', fr: 'Envoyer un avis' },
    summary: {
      en: 'Tell a work’s holders, or everybody, in both languages. Anybody can read a work’s notices on its page.',
      fr: 'Informer les détenteurs d’une œuvre, ou tous les membres, dans les deux langues. Les avis d’une œuvre sont publics sur sa page.',
    },
    roles: openTo.operations,
    fields: {
      painting: field.optional(paintingField),
      everybody: field.flag({
        label: { en: 'To everybody', fr: 'À tous les membres' },
        help: { en: 'In place of a painting’s holders.', fr: 'Au lieu des détenteurs d’un tableau.' },
      }),
      subject: prose('text', MAX_SUBJECT, { en: 'English subject', fr: 'Objet en anglais' }),
      text: prose('paragraph', MAX_TEXT, { en: 'English text', fr: 'Texte en anglais' }),
      subjectFr: prose('text', MAX_SUBJECT, { en: 'French subject', fr: 'Objet en français' }),
      textFr: prose('paragraph', MAX_TEXT, { en: 'French text', fr: 'Texte en français' }),
    },
    hasDryRun: true,
    unsaved: (notice) => ({ ...notice, reference: null }),
    says({ reference, painting, subject, recipients }, done, language) {
      const members = counted(recipients, { en: 'member', fr: 'membre' });
      const audience = fill(painting ? words.holders : words.everybody, { ...painting, members });
      return fill(done ? words.sent : words.wouldSend, { subject, reference: reference ?? '', audience })[
        language
      ];
    },
  }),

  'notices withdraw': changing<ListedNotice>()({
    title: { en: 'Withdraw a notice', fr: 'Retirer un avis' },
    summary: {
      en: 'Take a notice off members’ screens, and stop mailing it. Staff still see it.',
      fr: 'Ôter un avis des écrans des membres, et cesser son envoi. Le personnel le voit toujours.',
    },
    roles: openTo.operations,
    fields: { reference: field.text({ positional: true, label: { en: 'Reference', fr: 'Référence' } }) },
    hasDryRun: true,
    says: ({ subject }, done, language) =>
      fill(done ? words.withdrawn : words.wouldWithdraw, { subject })[language],
  }),

  'notices list': reading<{ notices: ListedNotice[]; total: number }>()({
    title: { en: 'Notices', fr: 'Avis aux membres' },
    summary: { en: 'List notices, newest first.', fr: 'Les avis, du plus récent au plus ancien.' },
    roles: openTo.allStaff,
    fields: { painting: field.optional(paintingField), limit: field.limit(100), offset: field.offset },
  }),
};
