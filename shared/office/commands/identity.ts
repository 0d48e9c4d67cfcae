import type { CheckState } from '../../contract/identity.ts';
import type { Text } from '../../text.ts';
import { changing, reading, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export const documentKinds = {
  passport: { en: 'Passport', fr: 'Passeport' },
  'identity-card': { en: 'Identity card', fr: 'Carte d’identité' },
  'residence-permit': { en: 'Residence permit', fr: 'Titre de séjour' },
  'driving-licence': { en: 'Driving licence', fr: 'Permis de conduire' },
} as const satisfies Record<string, Text>;
export type DocumentKind = keyof typeof documentKinds;

export type CheckMethod = 'stripe' | 'practice' | 'in_person';

export interface ListedCheck {
  readonly id: number;
  readonly t: string;
  readonly method: CheckMethod;
  /** Stripe's id of the verification, by which its dashboard finds the document. */
  readonly session: string | null;
  readonly state: CheckState;
  readonly reason: Text | null;
  readonly document: DocumentKind | null;
  readonly staff: string | null;
  readonly note: string | null;
}

export interface MemberIdentity {
  readonly email: string;
  readonly verified: boolean;
  readonly blocked: boolean;
  readonly threshold: Amount | null;
  readonly moved_in: Amount;
  readonly moved_out: Amount;
  readonly due_at: string | null;
  readonly checks: ListedCheck[];
}

const email = field.member({ positional: true, label: { en: 'Member', fr: 'Membre' } });

export const identityCommands = {
  'identity show': reading<MemberIdentity>()({
    title: { en: 'Identity', fr: 'Identité' },
    summary: {
      en: 'Show whether a member is verified, what they moved in twelve months, and their checks.',
      fr: 'Si un membre est vérifié, ce qu’il a versé et retiré en douze mois, et ses vérifications.',
    },
    roles: openTo.allStaff,
    fields: { email },
  }),

  'identity record': changing<{ email: string }>()({
    title: { en: 'Record a check in person', fr: 'Consigner une vérification' },
    summary: {
      en: 'Record that you saw a member with their identity document.',
      fr: 'Consigner que vous avez vu un membre en personne, avec sa pièce d’identité.',
    },
    roles: openTo.support,
    fields: {
      email,
      document: field.choice({ label: { en: 'Document seen', fr: 'Pièce présentée' } }, documentKinds),
      name: field.text({
        label: { en: 'Name on the document', fr: 'Nom porté sur la pièce' },
        help: { en: 'It must be the account’s.', fr: 'Ce doit être celui du compte.' },
      }),
      note: field.optional(
        field.paragraph({
          label: { en: 'Where and when', fr: 'Lieu et circonstances' },
          help: {
            en: 'Do not copy the document’s number here.',
            fr: 'N’y recopiez pas le numéro de la pièce.',
          },
        }),
      ),
    },
    says: ({ email: address }, _done, language) =>
      language === 'fr' ? `L’identité de ${address} est vérifiée.` : `${address} is now verified.`,
  }),

  'identity revoke': changing<{ email: string }>()({
    title: { en: 'Revoke the verification', fr: 'Révoquer la vérification' },
    summary: {
      en: 'Withdraw a verification that was a mistake. Past the threshold, the member needs a new check.',
      fr: 'Retirer une vérification accordée à tort. Au-delà du seuil, le membre doit en passer une nouvelle.',
    },
    roles: openTo.operations,
    fields: {
      email,
      note: field.explanation({
        label: { en: 'Reason', fr: 'Motif' },
        help: { en: 'The member does not see it.', fr: 'Le membre ne le voit pas.' },
      }),
    },
    says: ({ email: address }, _done, language) =>
      language === 'fr'
        ? `L’identité de ${address} n’est plus vérifiée.`
        : `${address} is no longer verified.`,
  }),
};
