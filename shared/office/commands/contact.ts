import type { Language } from '../../text.ts';
import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export interface ListedMessage {
  readonly id: number;
  readonly t: string;
  readonly handled_at: string | null;
  readonly first_name: string;
  readonly last_name: string;
  readonly email: string;
  readonly phone: string;
  readonly object: string;
  readonly message: string;
  readonly language: Language;
}

const naming = {
  positional: true,
  label: { en: 'Message numbers', fr: 'Numéros des messages' },
  help: { en: 'As the list shows them.', fr: 'Tels que la liste les affiche.' },
} as const;

const numbers: field.Field<number[]> = {
  ...naming,
  kind: 'list',
  read(typed) {
    const words = field
      .list(naming)
      .read(typed)
      .flatMap((each) => each.split(/[\s,]+/).filter(Boolean));
    if (words.length > 0 && words.every((word) => /^#?\d{1,9}$/.test(word)))
      return words.map((word) => Number(word.replace('#', '')));
    throw new field.BadField({ en: 'each must be a message’s number.', fr: 'seuls des numéros sont admis.' });
  },
};

export const contactCommands = {
  'contact list': reading<{ messages: ListedMessage[]; total: number }>()({
    title: { en: 'Messages', fr: 'Messages reçus' },
    summary: {
      en: 'Show the messages that wait for an answer, newest first.',
      fr: 'Les messages sans réponse, du plus récent au plus ancien.',
    },
    roles: openTo.allStaff,
    fields: {
      all: field.flag({
        label: { en: 'Show those already handled too', fr: 'Afficher aussi ceux déjà traités' },
      }),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),

  'contact handled': changing<{ handled: number[] }>()({
    title: { en: 'Mark as handled', fr: 'Marquer comme traité' },
    summary: {
      en: 'Mark messages as handled, which takes them off the list.',
      fr: 'Marquer des messages comme traités, ce qui les retire de la liste.',
    },
    roles: openTo.support,
    fields: { numbers },
    says({ handled: { length } }, _done, language) {
      if (language === 'fr')
        return `${length} ${length > 1 ? 'messages marqués comme traités' : 'message marqué comme traité'}.`;
      return `${length} ${length === 1 ? 'message' : 'messages'} newly marked as handled.`;
    },
  }),
};
