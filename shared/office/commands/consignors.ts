import { fill, languages, type Language, type Text } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { requesting, shownIban, type Transfer } from './withdrawals.ts';

export interface Consignor {
  /** Such as `C0001`. Null in the dry run that adds them. */
  readonly code: string | null;
  readonly name: string;
  readonly email: string | null;
  readonly address: string | null;
  /** Null when the account is in their own name. */
  readonly account_owner: string | null;
  readonly iban: string | null;
}

export interface ListedConsignor extends Consignor {
  readonly code: string;
  readonly paintings: number;
  /** In each currency where it is not zero, without payouts under way. Negative if they were overpaid. */
  readonly owed: readonly Amount[];
}

export interface ConsignedPainting {
  readonly symbol: string;
  readonly title: Text;
  /** In percent. */
  readonly commission_rate: number;
  readonly parts_sold: number;
  /** Its sales and dividends so far, the house's commission on them, and the difference. */
  readonly earned: Amount;
  readonly commission: Amount;
  readonly net: Amount;
}

export const lineKinds = {
  opening: { en: 'Owed at the start', fr: 'Dû au début' },
  sale: { en: 'Parts sold', fr: 'Parts vendues' },
  chargeback: { en: 'Parts back after a chargeback', fr: 'Parts reprises après contestation' },
  'owed to buyers': { en: 'Sales owed back to their buyers', fr: 'Ventes dues à leurs acheteurs' },
  'minimum reached': { en: 'Sales to date: minimum reached', fr: 'Ventes à ce jour\u00a0: minimum atteint' },
  dividend: { en: 'Dividend on unsold parts', fr: 'Dividende des parts invendues' },
  'dividend reversed': { en: 'Dividend reversed', fr: 'Dividende annulé' },
  'painting sold': {
    en: 'Unsold parts, at the painting’s sale',
    fr: 'Parts invendues, à la vente du tableau',
  },
  'painting lost': {
    en: 'Unsold parts, at the painting’s loss',
    fr: 'Parts invendues, à la perte du tableau',
  },
  'earlier sales': { en: 'Sales to date', fr: 'Ventes à ce jour' },
  'earlier dividends': { en: 'Dividends to date', fr: 'Dividendes à ce jour' },
  cancelled: { en: 'Earlier terms cancelled', fr: 'Conditions précédentes annulées' },
  payout: { en: 'Payout', fr: 'Versement' },
  'payout back': { en: 'Payout rejected or returned', fr: 'Versement refusé ou retourné' },
  closing: { en: 'Owed at the end', fr: 'Dû à la fin' },
};
export type LineKind = keyof typeof lineKinds;

export interface StatementLine {
  readonly day: string;
  readonly kind: LineKind;
  readonly symbol: string | null;
  readonly title: Text | null;
  readonly reference: string | null;
  readonly parts: number;
  readonly gross: Amount;
  readonly commission: Amount;
  readonly net: Amount;
  /** What was owed after it. */
  readonly balance: Amount;
}

/** For one currency: `closing` is `opening + earned - commission - paid`. */
export type StatementTotals = Readonly<
  Record<'opening' | 'earned' | 'commission' | 'paid' | 'closing', Amount>
>;

export type Assigned = ConsignedPainting & { readonly consignor: string; readonly name: string };

export const detailLabels = {
  name: { en: 'Name', fr: 'Nom' },
  email: { en: 'E-mail', fr: 'E-mail' },
  address: { en: 'Address', fr: 'Adresse' },
  account_owner: { en: 'Account owner', fr: 'Titulaire du compte' },
  iban: { en: 'IBAN', fr: 'IBAN' },
};

/** A line for each detail that is new, with what it was. */
function details(now: Consignor, before: Consignor | null, language: Language): string[] {
  const colon = language === 'fr' ? ' :' : ':';
  return (Object.keys(detailLabels) as (keyof typeof detailLabels)[])
    .filter((key) => now[key] !== (before?.[key] ?? null))
    .map((key) => {
      const values = [...(before ? [before[key]] : []), now[key]].map((value) =>
        key === 'iban' && value ? shownIban(value) : (value ?? '—'),
      );
      return `${detailLabels[key][language]}${colon} ${values.join(' → ')}`;
    });
}

export function shownRate(percent: number, language: Language): string {
  return (percent / 100).toLocaleString(language, { style: 'percent', maximumFractionDigits: 2 });
}

function earnings(text: Text, assigned: Assigned, language: Language): string {
  const { symbol, title, name, commission_rate, earned, commission, net } = assigned;
  return fill(text, {
    painting: `${symbol} (${title[language]})`,
    name,
    rate: shownRate(commission_rate, language),
    earned: shownAmount(earned, language),
    commission: shownAmount(commission, language),
    net: shownAmount(net, language),
  })[language];
}

/** Sales go on while a proposal waits, so the figures are not part of it. */
const agreed = ({ symbol, consignor, commission_rate }: Assigned): object => ({
  symbol,
  consignor,
  commission_rate,
});

const consignor = field.text({
  positional: true,
  label: { en: 'Consignor', fr: 'Déposant' },
  help: { en: 'Their name, or their code, such as C0001.', fr: 'Son nom, ou son code, par exemple C0001.' },
});

const painting = field.painting({
  positional: true,
  label: { en: 'Painting', fr: 'Tableau' },
  help: { en: 'Its symbol, such as P0042.', fr: 'Son symbole, par exemple P0042.' },
});

const contact = {
  email: field.email({ label: detailLabels.email }),
  address: field.paragraph({ label: detailLabels.address }),
  accountOwner: field.partyName({
    label: detailLabels.account_owner,
    help: {
      en: 'The account’s owner, if it is not the consignor.',
      fr: 'S’il n’est pas le déposant lui-même.',
    },
  }),
  iban: field.iban({ label: detailLabels.iban }),
};

/** Null removes the detail. */
function removable(detail: field.Field<string>): field.Field<string | null | undefined> {
  return field.optional({
    ...detail,
    help: { en: 'A dash removes it.', fr: 'Un tiret l’efface.' },
    read: (typed) =>
      typeof typed === 'string' && /^\s*\p{Pd}?\s*$/u.test(typed) ? null : detail.read(typed),
  });
}

const period = {
  from: field.optional(field.day({ label: { en: 'First day', fr: 'Premier jour' } })),
  to: field.optional(field.day({ label: { en: 'Last day', fr: 'Dernier jour' } })),
};

export const consignorCommands = {
  'consignors list': reading<{ consignors: ListedConsignor[]; total: number }>()({
    title: { en: 'Consignors', fr: 'Déposants' },
    summary: {
      en: 'List the consignors, with what each is owed.',
      fr: 'Les déposants, et ce qui est dû à chacun.',
    },
    roles: openTo.accountants,
    fields: {
      search: field.optional(
        field.text({ label: { en: 'Name, e-mail or code', fr: 'Nom, e-mail ou code' } }),
      ),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),

  'consignors show': reading<Omit<ListedConsignor, 'paintings'> & { paintings: ConsignedPainting[] }>()({
    title: { en: 'Consignor', fr: 'Déposant' },
    summary: {
      en: 'Show a consignor’s details, paintings and what they are owed.',
      fr: 'Les coordonnées d’un déposant, ses tableaux et ce qui lui est dû.',
    },
    roles: openTo.accountants,
    fields: { consignor },
  }),

  'consignors of': reading<{ consignor: { code: string; name: string; commission_rate: number } | null }>()({
    title: { en: 'A painting’s consignor', fr: 'Déposant d’un tableau' },
    summary: {
      en: 'Show who consigned a painting, and at what commission.',
      fr: 'Qui a déposé un tableau, et à quelle commission.',
    },
    roles: openTo.accountants,
    fields: { painting },
  }),

  'consignors add': changing<Consignor>()({
    title: { en: 'Add a consignor', fr: 'Ajouter un déposant' },
    summary: {
      en: 'Add somebody for whom the house sells paintings.',
      fr: 'Ajouter une personne pour qui la maison vend des tableaux.',
    },
    roles: openTo.operations,
    fields: {
      name: field.partyName({ positional: true, label: detailLabels.name }),
      email: field.optional(contact.email),
      address: field.optional(contact.address),
      iban: field.optional(contact.iban),
      accountOwner: field.optional(contact.accountOwner),
    },
    terms: (added) => (added.iban === null ? null : { ...added, code: null }),
    unsaved: (added) => ({ ...added, code: null }),
    says(added, done, language) {
      const heading = done
        ? { en: `Added ${added.code}.`, fr: `${added.code} est ajouté.` }
        : { en: 'Would add this consignor.', fr: 'Ce déposant serait ajouté.' };
      return [heading[language], ...details(added, null, language)].join('\n');
    },
  }),

  'consignors edit': changing<Consignor & { before: Consignor }>()({
    title: { en: 'Edit the consignor', fr: 'Modifier le déposant' },
    summary: {
      en: 'Change a consignor’s details. A payout already requested keeps its bank account.',
      fr: 'Modifier les coordonnées d’un déposant. Un versement déjà demandé garde son compte bancaire.',
    },
    roles: openTo.operations,
    fields: {
      consignor,
      name: field.optional(field.partyName({ label: detailLabels.name })),
      email: removable(contact.email),
      address: removable(contact.address),
      iban: removable(contact.iban),
      accountOwner: removable(contact.accountOwner),
    },
    terms: (edited) =>
      (['name', 'iban', 'account_owner'] as const).some((key) => edited[key] !== edited.before[key])
        ? edited
        : null,
    says(edited, done, language) {
      const [who, changes] = [
        `${edited.code}, ${edited.before.name}`,
        details(edited, edited.before, language),
      ];
      if (changes.length === 0)
        return language === 'fr' ? `Rien ne change pour ${who}.` : `Nothing changes for ${who}.`;
      const heading = done
        ? { en: `Changed ${who}.`, fr: `Modifié : ${who}.` }
        : { en: `Would change ${who}.`, fr: `Serait modifié : ${who}.` };
      return [heading[language], ...changes].join('\n');
    },
  }),

  'consignors assign': changing<Assigned>()({
    title: { en: 'Consign a painting', fr: 'Attribuer un tableau' },
    summary: {
      en: 'Say who consigned a painting, and at what commission. It holds for all the painting’s sales, past ones included.',
      fr: 'Dire qui a déposé un tableau, et à quelle commission. Cela vaut pour toutes ses ventes, même passées.',
    },
    roles: openTo.operations,
    fields: {
      painting,
      consignor,
      commission: field.typedAs('amount', (typed) => {
        const bps = field.hundredthsOf(typed.replace(/\s*%$/, ''));
        if (bps <= 10_000) return bps;
        throw new field.BadField({ en: 'must be from 0 to 100%.', fr: 'doit aller de 0 à 100 %.' });
      })({
        label: { en: 'Commission', fr: 'Commission' },
        help: {
          en: 'The house’s share of each sale, in percent.',
          fr: 'La part de la maison sur chaque vente, en pour cent.',
        },
      }),
    },
    amountOf: ({ net }) => (net.value === 0 ? null : net),
    terms: agreed,
    says: (assigned, done, language) =>
      earnings(
        {
          en: `{painting} ${done ? 'is' : 'would be'} consigned by {name}, at a commission of {rate}.\nSo far it has earned {earned}: {net} for them, and {commission} for the house.`,
          fr: `{painting} ${done ? 'est' : 'serait'} déposé par {name}, à {rate} de commission.\nÀ ce jour il a rapporté {earned} : {net} pour le déposant, et {commission} pour la maison.`,
        },
        assigned,
        language,
      ),
  }),

  'consignors unassign': changing<Assigned>()({
    title: { en: 'Remove the consignor', fr: 'Retirer le déposant' },
    summary: {
      en: 'Correct a mistake: make a painting the house’s own again, with all that it has earned.',
      fr: 'Corriger une erreur : rendre un tableau à la maison, avec tout ce qu’il a rapporté.',
    },
    roles: openTo.operations,
    fields: { painting },
    amountOf: ({ net }) => (net.value === 0 ? null : net),
    terms: agreed,
    says: (assigned, done, language) =>
      earnings(
        {
          en: `{painting} ${done ? 'is' : 'would be'} the house’s own, and {net} no longer owed to {name}.`,
          fr: `{painting} ${done ? 'revient' : 'reviendrait'} à la maison, et {net} ne ${done ? 'sont' : 'seraient'} plus dus à {name}.`,
        },
        assigned,
        language,
      ),
  }),

  'consignors pay': changing<Transfer>()({
    title: { en: 'Pay the consignor', fr: 'Payer le déposant' },
    summary: {
      en: 'Request a payout of what a consignor is owed. It goes in the next batch.',
      fr: 'Demander le versement de ce qui est dû à un déposant. Il ira dans le prochain lot.',
    },
    fields: {
      consignor,
      currency: field.withDefault(field.currency(), 'EURO'),
      amount: field.optional(
        field.amount({
          label: { en: 'Amount', fr: 'Montant' },
          help: { en: 'By default, all that they are owed.', fr: 'Par défaut, tout ce qui lui est dû.' },
        }),
      ),
    },
    ...requesting,
  }),

  'consignors statement': reading<{ totals: StatementTotals[]; lines: StatementLine[]; total: number }>()({
    title: { en: 'Statement', fr: 'Relevé' },
    summary: {
      en: 'Show what a consignor earned and was paid, newest first.',
      fr: 'Ce qu’un déposant a gagné et reçu, du plus récent au plus ancien.',
    },
    roles: openTo.accountants,
    fields: { consignor, ...period, limit: field.limit(50), offset: field.offset },
  }),

  'consignors export': reading<{ file: string; lines: number }>()({
    title: { en: 'Download the statement', fr: 'Télécharger le relevé' },
    summary: {
      en: 'Save a consignor’s statement as a CSV file for spreadsheets, to send to them.',
      fr: 'Enregistrer le relevé d’un déposant dans un fichier CSV pour tableur, à lui envoyer.',
    },
    roles: openTo.accountants,
    fields: {
      consignor,
      file: field.newFile({
        positional: true,
        label: { en: 'A new .csv file', fr: 'Un nouveau fichier .csv' },
      }),
      ...period,
      language: field.withDefault(field.language({ label: { en: 'Language', fr: 'Langue' } }), languages[0]),
    },
  }),
};
