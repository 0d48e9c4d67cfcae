import { reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export interface LoggedChange {
  readonly id: number;
  readonly t: string;
  readonly by: string;
  /** Only the back office proves who acted: on the command line, `by` is a name that was typed. */
  readonly from: 'back office' | 'command line' | 'server';
  readonly by_email: string | null;
  readonly approved_by: { readonly name: string; readonly email: string } | null;
  readonly command: string;
  readonly arguments: readonly string[];
}

/** Quotes arguments as a shell would, to show where each ends. */
export function shownArguments(words: readonly string[]): string {
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ');
}

export const logCommands = {
  log: reading<{ changes: LoggedChange[]; total: number }>()({
    title: { en: 'Log', fr: 'Journal' },
    summary: {
      en: 'List who changed what and when, newest first.',
      fr: 'Qui a modifié quoi et quand, du plus récent au plus ancien.',
    },
    roles: openTo.accountants,
    fields: {
      operator: field.optional(
        field.text({
          label: { en: 'Operator', fr: 'Auteur' },
          help: {
            en: 'Only what they did or approved, by their name or address.',
            fr: 'Seulement ce que cette personne a fait ou approuvé, par nom ou adresse.',
          },
        }),
      ),
      search: field.optional(
        field.text({
          label: { en: 'Search', fr: 'Recherche' },
          help: {
            en: 'Text to find in a name, a command or its arguments.',
            fr: 'Texte à trouver dans un nom, une commande ou ses arguments.',
          },
        }),
      ),
      since: field.optional(field.day({ label: { en: 'From this day on', fr: 'À partir de ce jour' } })),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),
};
