import type { Beneficiary } from '../../contract/inheritance.ts';
import { readHeirs, type TypedHeir } from '../../estates/shares.ts';
import { formatDay } from '../../format-day.ts';
import { fill, type Language, type Text } from '../../text.ts';
import { amountText, changing, reading, type Amount } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export const estateStates = {
  open: { en: 'To share', fr: 'À partager' },
  owing: { en: 'In debt', fr: 'Endettée' },
  reopened: { en: 'More to share', fr: 'Reliquat à partager' },
  shared: { en: 'Shared', fr: 'Partagée' },
};
export type EstateState = keyof typeof estateStates;

export interface ListedEstate {
  readonly email: string;
  readonly name: string;
  readonly died_on: string;
  readonly state: EstateState;
}

export interface EstateFile {
  readonly beneficiaries: readonly Beneficiary[];
  readonly estate: ListedEstate | null;
  /** Empty until it is shared. */
  readonly heirs: readonly { readonly email: string; readonly share: string }[];
}

interface ValuedParts {
  readonly symbol: string;
  readonly title: Text;
  readonly parts: number;
  readonly value: Amount;
}

/** What one heir takes. `cash` is in the estate's currency; `received` and the parts' values are in the heir's. */
export interface Bequest {
  readonly member_id: string;
  readonly email: string;
  readonly name: string;
  readonly share: string;
  readonly parts: readonly ValuedParts[];
  readonly cash: Amount;
  readonly received: Amount;
}

export interface Sharing {
  readonly email: string;
  readonly died_on: string;
  readonly total: Amount;
  readonly heirs: readonly Bequest[];
}

interface Valued {
  readonly email: string;
  readonly died_on: string;
  readonly holdings: readonly ValuedParts[];
  readonly cash: Amount;
  readonly total: Amount;
}

const words = {
  recorded: {
    en: 'The death of {email} on {died_on} is recorded. The account is frozen, its sign-ins are ended, and its orders and gifts are cancelled.',
    fr: 'Le décès de {email}, le {died_on}, est enregistré. Le compte est gelé, ses connexions sont fermées, ses ordres et ses dons sont annulés.',
  },
  wouldRecord: {
    en: 'The death of {email} on {died_on} would be recorded. The account would be frozen, its sign-ins ended, and its orders and gifts cancelled.',
    fr: 'Le décès de {email}, le {died_on}, serait enregistré. Le compte serait gelé, ses connexions fermées, ses ordres et ses dons annulés.',
  },
  undone: {
    en: 'No death is recorded for {email} any more. What was cancelled has not been placed again.',
    fr: 'Plus aucun décès n’est enregistré pour {email}. Ce qui a été annulé n’est pas rétabli.',
  },
  shared: {
    en: 'The estate of {email}, worth {total}, is shared:',
    fr: 'La succession de {email}, soit {total}, est partagée\u00a0:',
  },
  wouldShare: {
    en: 'The estate of {email}, worth {total}, would be shared, for good:',
    fr: 'La succession de {email}, soit {total}, serait partagée, définitivement\u00a0:',
  },
  parts: {
    en: '{parts} of {symbol}, {title}, worth {value}',
    fr: '{parts} de {symbol}, {title}, soit {value}',
  },
  cash: { en: '{cash} in cash', fr: '{cash} en numéraire' },
  converted: { en: '{cash} in cash, paid as {received}', fr: '{cash} en numéraire, soit {received} versés' },
};

export function bequestLines({ parts, cash, received }: Bequest, language: Language): string[] {
  const amounts = { cash: amountText(cash), received: amountText(received) };
  return [
    ...parts.map(({ symbol, title, parts: count, value }) =>
      fill(words.parts, {
        symbol,
        title,
        parts: counted(count, { en: 'part', fr: 'part' }),
        value: amountText(value),
      }),
    ),
    fill(cash.curr === received.curr ? words.cash : words.converted, amounts),
  ].map((line) => `– ${line[language]}`);
}

const email = field.member({
  positional: true,
  label: { en: 'Member', fr: 'Membre' },
  help: { en: 'The member’s e-mail address.', fr: 'L’adresse e-mail du membre.' },
});

const lines = field.list({
  label: { en: 'Heirs', fr: 'Héritiers' },
  help: {
    en: 'One member to a line: their address, then a fraction or a percentage, as in “ann@example.org 1/3”. With addresses alone, the shares are equal. If left out, those of the last sharing.',
    fr: 'Un membre par ligne\u00a0: son adresse, puis une fraction ou un pourcentage, comme «\u00a0anne@example.org 1/3\u00a0». Avec les seules adresses, les quotes-parts sont égales. À défaut, celles du dernier partage.',
  },
});
const heir: field.Field<TypedHeir[]> = {
  kind: lines.kind,
  label: lines.label,
  ...(lines.help && { help: lines.help }),
  read: (typed) => readHeirs(lines.read(typed)),
};

export const estateCommands = {
  'estates list': reading<{ estates: readonly ListedEstate[]; total: number }>()({
    title: { en: 'Estates', fr: 'Successions' },
    summary: {
      en: 'List the members whose death is recorded, those that wait first.',
      fr: 'Lister les membres dont le décès est enregistré, en commençant par les successions en attente.',
    },
    roles: openTo.allStaff,
    fields: { limit: field.limit(50), offset: field.offset },
  }),
  'estates show': reading<EstateFile>()({
    title: { en: 'Inheritance', fr: 'Succession' },
    summary: {
      en: 'Show a member’s beneficiaries, and their estate if they have died.',
      fr: 'Afficher les bénéficiaires d’un membre, et sa succession s’il est décédé.',
    },
    roles: openTo.allStaff,
    fields: { email },
  }),
  'estates open': changing<{ email: string; died_on: string }>()({
    title: { en: 'Record a death', fr: 'Enregistrer un décès' },
    summary: {
      en: 'Record a member’s death, or correct its date. It freezes the account.',
      fr: 'Enregistrer le décès d’un membre, ou en corriger la date. Le compte est gelé.',
    },
    roles: openTo.operations,
    fields: { email, date: field.day({ label: { en: 'Date of death', fr: 'Date du décès' } }) },
    hasDryRun: true,
    says: ({ email: of, died_on }, done, language) =>
      fill(done ? words.recorded : words.wouldRecord, { email: of, died_on: formatDay(died_on, language) })[
        language
      ],
  }),
  'estates undo': changing<{ email: string }>()({
    title: { en: 'Undo the death', fr: 'Annuler le décès' },
    summary: {
      en: 'Undo a death that was recorded by mistake, until the estate is shared.',
      fr: 'Annuler un décès enregistré par erreur, tant que la succession n’est pas partagée.',
    },
    roles: openTo.operations,
    fields: { email },
    says: (result, _done, language) => fill(words.undone, result)[language],
  }),
  'estates value': reading<Valued>()({
    title: { en: 'Valuation for the notary', fr: 'Évaluation pour le notaire' },
    summary: {
      en: 'Save, as a PDF, what the account held on the date of death and what it was worth.',
      fr: 'Enregistrer, en PDF, ce que le compte détenait au jour du décès, avec sa valeur.',
    },
    roles: openTo.allStaff,
    fields: {
      email,
      file: field.newFile({
        positional: true,
        label: { en: 'A new .pdf file', fr: 'Un nouveau fichier .pdf' },
      }),
      language: field.optional(
        field.language({
          label: { en: 'Language', fr: 'Langue' },
          help: { en: 'The member’s own, if left out.', fr: 'À défaut, celle du membre.' },
        }),
      ),
    },
  }),
  'estates share': changing<Sharing>()({
    title: { en: 'Share the estate', fr: 'Partager la succession' },
    summary: {
      en: 'Share all of a dead member’s parts and cash among their heirs, as the notary instructs.',
      fr: 'Partager toutes les parts et tout l’argent d’un membre décédé entre ses héritiers, selon les instructions du notaire.',
    },
    roles: openTo.operations,
    fields: { email, heir: field.optional(heir) },
    amountOf: ({ total }) => total,
    // Not what is received in another currency, which follows the day's rate.
    terms: (result) => [
      result.email,
      result.died_on,
      result.heirs.map(({ member_id, share, parts, cash }) => [member_id, share, parts, cash]),
    ],
    says: ({ email: of, total, heirs }, done, language) =>
      [
        fill(done ? words.shared : words.wouldShare, { email: of, total: amountText(total) })[language],
        ...heirs.flatMap((each) => [
          `${each.name} (${each.email}), ${each.share}`,
          ...bequestLines(each, language),
        ]),
      ].join('\n'),
  }),
};
