import { describeTerms } from '../../sale-terms.ts';
import { fill, type Language, type Text } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { paintingField } from './painting-field.ts';

export const standings = {
  announced: { en: 'Not open yet', fr: 'Pas encore ouverte' },
  short: { en: 'Short of its minimum', fr: 'Minimum non atteint' },
  /** It has reached its minimum, or has none. */
  ahead: { en: 'Going ahead', fr: 'Vente confirmée' },
  closed: { en: 'Ended', fr: 'Terminée' },
  refunding: { en: 'Being refunded', fr: 'Remboursement en cours' },
  refunded: { en: 'Refunded', fr: 'Remboursée' },
};

/** Where a primary sale stands. */
export interface SaleStanding {
  readonly painting_id: string;
  readonly title: Text;
  /** The instant at which it ends. */
  readonly deadline: string | null;
  /** In parts. */
  readonly minimum: number | null;
  readonly state: keyof typeof standings;
  /** The operator's, for a sale that was abandoned. */
  readonly reason: string | null;
  /** How many have bought in it or hold its parts. */
  readonly members: number;
  /** By its buyers, fees included, in each of their currencies. */
  readonly paid: readonly Amount[];
  /** Their price without the fees, in the listing currency. */
  readonly proceeds: Amount;
}

export interface SaleAbandoned extends SaleStanding {
  /** What its consignor was already paid, and the house bears. */
  readonly overpaid: Amount | null;
}

const words = {
  set: { en: 'The terms of {title} are set.', fr: 'Les conditions de {title} sont fixées.' },
  wouldSet: { en: '{title} would have these terms.', fr: '{title} aurait ces conditions.' },
  held: {
    en: 'Until then, {paid} is owed to its buyers, and not to the house or a consignor.',
    fr: 'D’ici là, la somme de {paid} est due à ses acheteurs, et non à la maison ou à un déposant.',
  },
  told: { en: 'A mail goes to {members}.', fr: 'Un courriel est envoyé à {members}.' },
  abandoned: {
    en: 'The sale of {title} is cancelled, and its parts are retired.',
    fr: 'La vente de {title} est annulée, et ses parts avec elle.',
  },
  wouldAbandon: {
    en: 'The sale of {title} would be cancelled for good, and its parts retired.',
    fr: 'La vente de {title} serait définitivement annulée, et ses parts avec elle.',
  },
  refund: {
    en: 'To its buyers’ wallets, fees included: {paid}.',
    fr: 'Vers les porte-monnaie de ses acheteurs, frais compris\u00a0: {paid}.',
  },
  overpaid: {
    en: 'Its consignor has already been paid {overpaid} of it, which the house bears.',
    fr: 'Son déposant en a déjà reçu {overpaid}, que la maison prend à sa charge.',
  },
  reason: { en: 'Reason: {reason}', fr: 'Motif\u00a0: {reason}' },
};

const percentage = field.count(
  {
    label: { en: 'Minimum (%)', fr: 'Minimum (en %)' },
    help: {
      en: 'The percentage of the parts to sell by the deadline, or else every buyer is refunded.',
      fr: 'Le pourcentage des parts à vendre avant la date limite, faute de quoi chaque acheteur est remboursé.',
    },
  },
  1,
  100,
);

export const termsFields = {
  deadline: field.optional(
    field.day({
      label: { en: 'Deadline', fr: 'Date limite' },
      help: {
        en: 'The last day of the sale, in UTC. Resale then opens, unless the minimum is missed.',
        fr: 'Le dernier jour de la vente, en UTC. La revente s’ouvre ensuite, sauf si le minimum est manqué.',
      },
    }),
  ),
  minimum: field.optional(
    field.typedAs('count', (typed) => percentage.read(typed.replace(/%$/, '')))(percentage),
  ),
};

export function termsOf({
  deadline,
  minimum,
  state,
}: Pick<SaleStanding, 'deadline' | 'minimum' | 'state'>): Text {
  return describeTerms({
    deadline: deadline === null ? null : Date.parse(deadline),
    minimum: state === 'ahead' || state === 'closed' ? null : minimum,
  });
}

function sentences(
  sale: SaleStanding & Partial<SaleAbandoned>,
  language: Language,
  lines: (Text | false)[],
): string {
  const params = {
    title: sale.title,
    paid: sale.paid.map((amount) => shownAmount(amount, language)).join(' + '),
    members: counted(sale.members, { en: 'member', fr: 'membre' }),
    overpaid: sale.overpaid ? shownAmount(sale.overpaid, language) : '',
    reason: sale.reason ?? '',
  };
  return lines.flatMap((line) => (line ? fill(line, params)[language] : [])).join('\n');
}

export const saleTermsCommands = {
  'sale show': reading<SaleStanding>()({
    title: { en: 'Deadline and minimum', fr: 'Date limite et minimum' },
    summary: {
      en: 'Show a primary sale’s deadline and minimum, and what its buyers have paid.',
      fr: 'Afficher la date limite et le minimum d’une vente primaire, et ce que ses acheteurs ont payé.',
    },
    roles: openTo.allStaff,
    fields: { painting: paintingField },
  }),

  'sale terms': changing<SaleStanding>()({
    title: { en: 'Set the terms', fr: 'Fixer les conditions' },
    summary: {
      en: 'Give a running sale a deadline and a minimum. Once somebody has bought, the deadline cannot be put off, nor the minimum lowered.',
      fr: 'Donner une date limite et un minimum à une vente en cours. Après un premier achat, la date ne peut plus être reportée, ni le minimum abaissé.',
    },
    roles: openTo.operations,
    fields: { painting: paintingField, ...termsFields },
    // They can bring about a refund, as abandoning does.
    terms: ({ painting_id, deadline, minimum, members }) =>
      members === 0 ? null : { painting_id, deadline, minimum },
    says: (sale, done, language) =>
      sentences(sale, language, [
        done ? words.set : words.wouldSet,
        termsOf(sale),
        sale.state === 'short' && sale.paid.length > 0 && words.held,
        sale.members > 0 && words.told,
      ]),
  }),

  'sale abandon': changing<SaleAbandoned>()({
    title: { en: 'Abandon and refund', fr: 'Abandonner et rembourser' },
    summary: {
      en: 'Cancel a primary sale for good, and refund every buyer’s wallet, fees included.',
      fr: 'Annuler définitivement une vente primaire, et rembourser chaque acheteur dans son porte-monnaie, frais compris.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      reason: field.text({
        label: { en: 'Reason', fr: 'Motif' },
        help: { en: 'What its buyers read.', fr: 'Ses acheteurs le liront.' },
      }),
    },
    amountOf: ({ proceeds }) => proceeds,
    terms: ({ painting_id, reason, paid, overpaid }) => ({ painting_id, reason, paid, overpaid }),
    says: (sale, done, language) =>
      sentences(sale, language, [
        done ? words.abandoned : words.wouldAbandon,
        sale.paid.length > 0 && words.refund,
        sale.overpaid !== null && words.overpaid,
        sale.members > 0 && words.told,
        words.reason,
      ]),
  }),
};
