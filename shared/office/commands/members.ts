import { fill, type Language, type Text } from '../../text.ts';
import { amountText, changing, reading } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import {
  memberStates,
  type Disabled,
  type ListedMember,
  type MemberFile,
  type MemberNote,
  type MemberOrder,
  type MemberRow,
  type Named,
  type Restricted,
} from '../member-file.ts';
import { openTo } from '../roles.ts';

const words = {
  frozen: { en: '{email} is frozen.', fr: 'Le compte {email} est gelé.' },
  wouldFreeze: { en: '{email} would be frozen.', fr: 'Le compte {email} serait gelé.' },
  disabled: { en: '{email} is disabled.', fr: 'Le compte {email} est désactivé.' },
  wouldDisable: { en: '{email} would be disabled.', fr: 'Le compte {email} serait désactivé.' },
  cancelled: {
    en: 'Orders and reservations cancelled: {cancelled}.',
    fr: 'Ordres et réservations annulés\u00a0: {cancelled}.',
  },
  wouldCancel: {
    en: 'Orders and reservations to cancel: {cancelled}.',
    fr: 'Ordres et réservations à annuler\u00a0: {cancelled}.',
  },
  empty: { en: 'It holds no money and no parts.', fr: 'Il ne contient ni argent ni parts.' },
  stranded: { en: 'Out of the member’s reach:', fr: 'Hors de portée du membre\u00a0:' },
  payable: {
    en: '  {money}, which staff can pay out to their bank account',
    fr: '  {money}, que l’équipe peut virer sur son compte bancaire',
  },
  unpayable: {
    en: '  {money}, with no bank account to pay it to',
    fr: '  {money}, sans compte bancaire où les virer',
  },
  holding: {
    en: '  {parts} of {symbol}, {title}, worth {value}',
    fr: '  {parts} de {symbol}, {title}, soit {value}',
  },
  erased: {
    en: 'The personal data is erased. The books keep their entries, under {member_id}.',
    fr: 'Les données personnelles sont effacées. Les livres gardent leurs écritures, sous {member_id}.',
  },
  wouldErase: {
    en: 'The name, contact and bank details, certificates, messages and notes would be erased. This cannot be undone.\nThe books would keep their entries, under {member_id}.',
    fr: 'Le nom, les coordonnées, le compte bancaire, les certificats, les messages et les notes seraient effacés. C’est irréversible.\nLes livres garderaient leurs écritures, sous {member_id}.',
  },
};

const lines = (texts: readonly Text[], language: Language): string =>
  texts.map((text) => text[language]).join('\n');

function cancellations({ cancelled }: Restricted, done: boolean): Text[] {
  return cancelled > 0 ? [fill(done ? words.cancelled : words.wouldCancel, { cancelled })] : [];
}

function saysDisabled(result: Disabled, done: boolean, language: Language): string {
  const { money, holdings, has_bank_record } = result.stranded;
  const cash = fill(has_bank_record ? words.payable : words.unpayable, { money: amountText(money) });
  const stranded = [
    ...(money.value > 0 ? [cash] : []),
    ...holdings.map(({ symbol, title, parts, value }) =>
      fill(words.holding, {
        symbol,
        title,
        parts: counted(parts, { en: 'part', fr: 'part' }),
        value: amountText(value),
      }),
    ),
  ];
  return lines(
    [
      fill(done ? words.disabled : words.wouldDisable, { email: result.email }),
      ...cancellations(result, done),
      stranded.length > 0 ? words.stranded : words.empty,
      ...stranded,
    ],
    language,
  );
}

const sentence =
  (text: Text) =>
  ({ email }: Named, _done: boolean, language: Language): string =>
    fill(text, { email })[language];

const email = field.member({
  positional: true,
  label: { en: 'Member', fr: 'Membre' },
  help: { en: 'The member’s e-mail address.', fr: 'L’adresse e-mail du membre.' },
});
const paged = { email, limit: field.limit(50), offset: field.offset };
const reason = (help: Text): field.Field<string> =>
  field.text({ label: { en: 'Reason', fr: 'Motif' }, help });

export const memberCommands = {
  'member list': reading<{ members: ListedMember[]; total: number }>()({
    title: { en: 'Members', fr: 'Membres' },
    summary: {
      en: 'List the members, with their wallets and transfer references.',
      fr: 'Les membres, avec leur porte-monnaie et leur référence de virement.',
    },
    roles: openTo.allStaff,
    fields: {
      words: field.withDefault(
        field.list({
          positional: true,
          label: { en: 'Search', fr: 'Recherche' },
          help: {
            en: 'A name, an e-mail address, a phone number, an IBAN or any reference.',
            fr: 'Un nom, une adresse e-mail, un téléphone, un IBAN ou toute référence.',
          },
        }),
        [],
      ),
      state: field.optional(field.choice({ label: { en: 'State', fr: 'État' } }, memberStates)),
      limit: field.optional(field.count({ label: { en: 'How many to show', fr: 'Nombre de lignes' } })),
      offset: field.offset,
    },
  }),

  'member show': reading<{ member: MemberFile }>()({
    title: { en: 'A member’s file', fr: 'Dossier d’un membre' },
    summary: {
      en: 'Show a member’s profile, wallet and holdings.',
      fr: 'Le profil, le porte-monnaie et les parts d’un membre.',
    },
    roles: openTo.allStaff,
    fields: { email },
  }),

  'member orders': reading<{ orders: MemberOrder[]; total: number }>()({
    title: { en: 'Orders', fr: 'Ordres' },
    summary: {
      en: 'List a member’s orders: the open ones, then the others, newest first.',
      fr: 'Les ordres d’un membre\u00a0: ceux en cours, puis les autres, du plus récent au plus ancien.',
    },
    roles: openTo.allStaff,
    fields: paged,
  }),

  'member history': reading<{ rows: MemberRow[]; total: number }>()({
    title: { en: 'History', fr: 'Historique' },
    summary: {
      en: 'List what moved in a member’s account, newest first.',
      fr: 'Les mouvements du compte d’un membre, du plus récent au plus ancien.',
    },
    roles: openTo.allStaff,
    fields: paged,
  }),

  'member notes': reading<{ notes: MemberNote[]; total: number }>()({
    title: { en: 'Staff notes', fr: 'Notes internes' },
    summary: {
      en: 'List the staff’s notes on a member, newest first.',
      fr: 'Les notes de l’équipe sur un membre, de la plus récente à la plus ancienne.',
    },
    roles: openTo.allStaff,
    fields: paged,
  }),

  'member note': changing<Named>()({
    title: { en: 'Add a note', fr: 'Ajouter une note' },
    summary: {
      en: 'Add a note to a member’s file. Only staff read it.',
      fr: 'Ajouter une note au dossier d’un membre. Seule l’équipe la lit.',
    },
    roles: openTo.support,
    fields: { email, text: field.paragraph({ label: { en: 'Note', fr: 'Texte de la note' } }) },
    says: sentence({ en: 'Noted in the file of {email}.', fr: 'Note ajoutée au dossier de {email}.' }),
  }),

  'member freeze': changing<Restricted>()({
    title: { en: 'Freeze', fr: 'Geler' },
    summary: {
      en: 'Let a member log in and read, but move nothing. Their orders and reservations are cancelled.',
      fr: 'Le membre peut se connecter et consulter, mais plus rien déplacer. Ses ordres et réservations sont annulés.',
    },
    roles: openTo.support,
    fields: {
      email,
      reason: reason({
        en: 'The member reads it. Put what is for staff alone in a note.',
        fr: 'Le membre le lira. Mettez dans une note ce qui ne regarde que l’équipe.',
      }),
    },
    hasDryRun: true,
    says: (result, done, language) =>
      lines(
        [
          fill(done ? words.frozen : words.wouldFreeze, { email: result.email }),
          ...cancellations(result, done),
        ],
        language,
      ),
  }),

  'member unfreeze': changing<Named>()({
    title: { en: 'Unfreeze', fr: 'Dégeler' },
    summary: {
      en: 'Let a frozen member trade and withdraw again, and mail them.',
      fr: 'Permettre de nouveau ordres et retraits à un membre gelé, et l’en informer par e-mail.',
    },
    roles: openTo.operations,
    fields: { email },
    says: sentence({ en: '{email} is no longer frozen.', fr: 'Le compte {email} n’est plus gelé.' }),
  }),

  'member disable': changing<Disabled>()({
    title: { en: 'Disable', fr: 'Désactiver' },
    summary: {
      en: 'Shut a member out, and cancel their orders and reservations. Their parts and wallet stay theirs.',
      fr: 'Fermer l’accès d’un membre, et annuler ses ordres et réservations. Ses parts et son argent restent à lui.',
    },
    roles: openTo.support,
    fields: { email },
    hasDryRun: true,
    says: saysDisabled,
  }),

  'member enable': changing<Named>()({
    title: { en: 'Enable again', fr: 'Réactiver' },
    summary: {
      en: 'Let a disabled member log in again, and mail them.',
      fr: 'Rendre son accès à un membre désactivé, et l’en informer par e-mail.',
    },
    roles: openTo.operations,
    fields: { email },
    says: sentence({ en: '{email} can log in again.', fr: '{email} peut de nouveau se connecter.' }),
  }),

  'member remove-authenticator': changing<Named>()({
    title: { en: 'Remove the authenticator', fr: 'Retirer l’authentificateur' },
    summary: {
      en: 'Turn off the second factor of a member who has lost the app and the recovery codes, and mail them.',
      fr: 'Retirer le second facteur d’un membre qui a perdu l’application et les codes de secours, et l’en informer.',
    },
    roles: openTo.support,
    fields: {
      email,
      reason: reason({
        en: 'How you checked who is asking, for the log.',
        fr: 'Comment vous avez vérifié l’identité du demandeur, pour le journal.',
      }),
    },
    says: sentence({
      en: '{email} no longer has a second factor.',
      fr: '{email} n’a plus de second facteur.',
    }),
  }),

  // It counts as one of the member's downloads, so the log says who took a copy.
  'member export': changing<Named>()({
    title: { en: 'Download their data', fr: 'Télécharger ses données' },
    summary: {
      en: 'Save the file that a member can download, for one who can no longer log in.',
      fr: 'Enregistrer le fichier qu’un membre peut télécharger, pour celui qui ne peut plus se connecter.',
    },
    roles: openTo.support,
    fields: {
      email,
      file: field.newFile({ positional: true, label: { en: 'JSON file', fr: 'Fichier JSON' } }),
    },
    says: sentence({ en: 'Saved the data of {email}.', fr: 'Les données de {email} sont enregistrées.' }),
  }),

  'member erase': changing<Pick<Named, 'member_id'>>()({
    title: { en: 'Erase personal data', fr: 'Effacer les données personnelles' },
    summary: {
      en: 'Erase, for good, who a disabled and empty account belonged to. The books keep their entries.',
      fr: 'Effacer définitivement l’identité d’un compte désactivé et vide. Les livres gardent leurs écritures.',
    },
    roles: openTo.administrators,
    fields: { email },
    hasDryRun: true,
    says: ({ member_id }, done, language) =>
      fill(done ? words.erased : words.wouldErase, { member_id })[language],
  }),

  'disable-requests list': reading<{ requests: { email: string; reason: string; t: string }[] }>()({
    title: { en: 'Requests to be disabled', fr: 'Demandes de désactivation' },
    summary: {
      en: 'List the pending requests, oldest first.',
      fr: 'Les demandes en attente, de la plus ancienne à la plus récente.',
    },
    roles: openTo.allStaff,
    fields: {},
  }),

  'disable-requests accept': changing<Disabled>()({
    title: { en: 'Accept the request', fr: 'Accepter la demande' },
    summary: {
      en: 'Disable the account of a member who asked for it.',
      fr: 'Désactiver le compte d’un membre qui l’a demandé.',
    },
    roles: openTo.support,
    fields: { email },
    hasDryRun: true,
    says: saysDisabled,
  }),

  'disable-requests decline': changing<Named>()({
    title: { en: 'Decline the request', fr: 'Refuser la demande' },
    summary: {
      en: 'Keep the account open and tell its member why. They can ask again.',
      fr: 'Laisser le compte ouvert et dire pourquoi au membre, qui pourra redemander.',
    },
    roles: openTo.support,
    fields: { email, reason: reason({ en: 'Mailed to the member.', fr: 'Envoyé au membre par e-mail.' }) },
    says: sentence({
      en: 'Declined. A mail to {email} is queued.',
      fr: 'Demande refusée. Un e-mail part à {email}.',
    }),
  }),
};
