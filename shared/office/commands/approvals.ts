import { fill, type Text } from '../../text.ts';
import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { approvingRoles, openTo } from '../roles.ts';

export const proposalStates = {
  waiting: { en: 'Waiting', fr: 'En attente' },
  approved: { en: 'Approved', fr: 'Approuvée' },
  declined: { en: 'Declined', fr: 'Refusée' },
  expired: { en: 'Expired', fr: 'Expirée' },
} as const;

export type ProposalState = keyof typeof proposalStates;

/** A proposal in words, which outlast a change of its command's result. */
export interface ProposalWording {
  readonly title: Text;
  /** What it would do. */
  readonly says: Text;
  /** What was typed in each field. */
  readonly given: readonly { readonly label: Text; readonly value: Text }[];
}

export interface ListedProposal extends ProposalWording {
  readonly id: string;
  readonly command: string;
  readonly state: ProposalState;
  readonly t: string;
  readonly by: string;
  readonly by_email: string;
  readonly decided_by: string | null;
  readonly decided_at: string | null;
  readonly reason: string | null;
}

export interface Approved {
  readonly id: string;
  readonly says: Text;
  /** The result of the proposed command. */
  readonly result: object;
}

const proposal = field.typedAs('text', (typed) => typed.toUpperCase())({
  positional: true,
  label: { en: 'Proposal', fr: 'Demande' },
});

export const approvalCommands = {
  'approvals list': reading<{ proposals: ListedProposal[]; total: number }>()({
    title: { en: 'Approvals', fr: 'Approbations' },
    summary: {
      en: 'List what staff have proposed, newest first.',
      fr: 'Les demandes de l’équipe, de la plus récente à la plus ancienne.',
    },
    roles: openTo.accountants,
    fields: {
      state: field.withDefault(
        field.choice(
          { label: { en: 'Which proposals', fr: 'Quelles demandes' } },
          {
            waiting: proposalStates.waiting,
            closed: { en: 'Closed', fr: 'Closes' },
            all: { en: 'All', fr: 'Toutes' },
          },
        ),
        'waiting',
      ),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),

  'approvals approve': changing<Approved>()({
    title: { en: 'Approve', fr: 'Approuver' },
    summary: {
      en: 'Carry out a colleague’s proposal, if nothing in it has changed. Only in the back office.',
      fr: 'Exécuter la demande d’un collègue, si rien n’y a changé. Dans l’administration seulement.',
    },
    roles: approvingRoles,
    fields: { proposal },
    says: ({ says }, _done, language) => says[language],
  }),

  'approvals decline': changing<{ id: string }>()({
    title: { en: 'Decline', fr: 'Refuser' },
    summary: {
      en: 'Close a proposal, yours or a colleague’s, without carrying it out.',
      fr: 'Clore une demande, la vôtre ou celle d’un collègue, sans l’exécuter.',
    },
    roles: approvingRoles,
    fields: { proposal, reason: field.paragraph({ label: { en: 'Reason', fr: 'Motif' } }) },
    says: ({ id }, _done, language) =>
      fill(
        {
          en: 'Closed {id}. Nothing was carried out.',
          fr: 'La demande {id} est close. Rien n’a été exécuté.',
        },
        { id },
      )[language],
  }),
};
