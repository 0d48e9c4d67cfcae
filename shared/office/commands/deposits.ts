import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export interface Credited {
  readonly reference_id: string | null;
  readonly email: string;
  readonly amount: Amount;
  /** It had been credited before, and nothing moved. */
  readonly repeated: boolean;
}

export interface ListedDeposit {
  readonly reference_id: string;
  readonly bank_reference: string;
  readonly t: string;
  readonly email: string;
  readonly amount: Amount;
  readonly reversal: string | null;
  readonly reason: string | null;
}

export const depositCommands = {
  'deposits credit': changing<Credited>()({
    title: { en: 'Credit a transfer', fr: 'Créditer un virement' },
    summary: {
      en: 'Credit a member’s wallet with a transfer that has reached the bank.',
      fr: 'Créditer le portefeuille d’un membre d’un virement arrivé en banque.',
    },
    roles: openTo.operations,
    fields: {
      transferReference: field.text({
        positional: true,
        label: { en: 'Transfer reference', fr: 'Référence de virement' },
        help: {
          en: 'The member’s, as quoted on the transfer.',
          fr: 'Celle du membre, citée sur le virement.',
        },
      }),
      amount: field.amount({
        label: { en: 'Amount', fr: 'Montant' },
        help: { en: 'What reached the bank.', fr: 'Ce qui est arrivé en banque.' },
      }),
      currency: field.currency({ en: 'It must be the wallet’s.', fr: 'Ce doit être celle du portefeuille.' }),
      bankReference: field.text({
        label: { en: 'Bank reference', fr: 'Référence bancaire' },
        help: {
          en: 'The bank’s identifier of the transfer. Each is credited once.',
          fr: 'L’identifiant que la banque donne au virement. Chacun n’est crédité qu’une fois.',
        },
      }),
    },
    amountOf: ({ amount, repeated }) => (repeated ? null : amount),
    unsaved: (credit) => (credit.repeated ? credit : { ...credit, reference_id: null }),
    says({ reference_id, email, amount, repeated }, done, language) {
      const sum = shownAmount(amount, language);
      if (language === 'fr') {
        const verb = repeated ? 'Déjà crédité :' : done ? 'Crédité :' : 'Serait crédité :';
        return `${verb} ${sum} à ${email}${reference_id ? `, sous ${reference_id}` : ''}.`;
      }
      const verb = repeated ? 'Already credited' : done ? 'Credited' : 'Would credit';
      return `${verb} ${sum} to ${email}${reference_id ? ` as ${reference_id}` : ''}.`;
    },
  }),

  'deposits list': reading<{ deposits: ListedDeposit[] }>()({
    title: { en: 'Deposits', fr: 'Dépôts' },
    summary: {
      en: 'List the transfers credited, newest first.',
      fr: 'Les virements crédités, du plus récent au plus ancien.',
    },
    roles: openTo.allStaff,
    fields: {
      email: field.optional(field.member({ positional: true, label: { en: 'Member', fr: 'Membre' } })),
      limit: field.limit(50),
    },
  }),
};
