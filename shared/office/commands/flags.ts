import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { flagLabels, type FlagFacts, type FlagKind } from '../flags.ts';
import { openTo } from '../roles.ts';

export interface ListedFlag {
  readonly id: number;
  readonly kind: FlagKind;
  readonly t: string;
  readonly email: string;
  readonly name: string;
  readonly facts: FlagFacts;
  /** The addresses of the other accounts concerned, ten at most. */
  readonly others: readonly string[];
  /** How many of the member's withdrawals it keeps waiting. */
  readonly withdrawals: number;
  readonly cleared: { readonly t: string; readonly by: string; readonly note: string } | null;
}

export const flagCommands = {
  'flags list': reading<{ flags: ListedFlag[]; total: number }>()({
    title: { en: 'Flags', fr: 'Signalements' },
    summary: {
      en: 'List what a person must review, newest first.',
      fr: 'Ce qu’une personne doit examiner, du plus récent au plus ancien.',
    },
    roles: openTo.allStaff,
    fields: {
      email: field.optional(field.member({ positional: true, label: { en: 'Member', fr: 'Membre' } })),
      state: field.withDefault(
        field.choice(
          { label: { en: 'State', fr: 'État' } },
          {
            open: { en: 'To review', fr: 'À examiner' },
            cleared: { en: 'Cleared', fr: 'Levés' },
            all: { en: 'All', fr: 'Tous' },
          },
        ),
        'open',
      ),
      kind: field.optional(field.choice({ label: { en: 'Kind', fr: 'Nature' } }, flagLabels)),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),

  'flags raise': changing<{ raised: number }>()({
    title: { en: 'Look for flags now', fr: 'Chercher maintenant' },
    summary: {
      en: 'Examine every account now. A running server does so each hour, and each minute for those that are withdrawing.',
      fr: 'Examiner tous les comptes tout de suite. Le serveur le fait chaque heure, et chaque minute pour ceux qui demandent un retrait.',
    },
    roles: openTo.support,
    fields: {},
    says: ({ raised }, _done, language) =>
      language === 'fr' ? `Nouveaux signalements\u00a0: ${raised}.` : `New flags: ${raised}.`,
  }),

  'flags clear': changing<{ id: number; email: string; remaining: number }>()({
    title: { en: 'Clear a flag', fr: 'Lever un signalement' },
    summary: {
      en: 'Record that a flag was reviewed. The same facts do not raise it again.',
      fr: 'Consigner l’examen d’un signalement. Les mêmes faits ne le feront pas revenir.',
    },
    roles: openTo.operations,
    fields: {
      flag: field.count(
        { positional: true, label: { en: 'Flag number', fr: 'Numéro du signalement' } },
        1,
        1e12,
      ),
      note: field.explanation({
        label: { en: 'What you checked', fr: 'Ce que vous avez vérifié' },
        help: { en: 'The member never sees it.', fr: 'Le membre ne le voit jamais.' },
      }),
    },
    says({ id, email, remaining }, _done, language) {
      if (language === 'fr') {
        const rest = remaining
          ? `il en reste ${remaining}, et ses retraits attendent`
          : 'il n’en reste aucun';
        return `Signalement ${id} levé. Pour ${email}, ${rest}.`;
      }
      const rest = remaining ? `${remaining} more, so their withdrawals still wait` : 'no other';
      return `Cleared flag ${id}. ${email} has ${rest}.`;
    },
  }),
};
