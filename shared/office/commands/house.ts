import type { Currency } from '../../money/money.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { anotherTransfer } from './bank.ts';

/** In major units. `cash` is the sum of the next three, and `house` is negative by any shortfall. */
export interface CurrencyAccounts {
  readonly curr: Currency;
  readonly cash: number;
  readonly owed_to_members: number;
  readonly owed_to_consignors: number;
  readonly house: number;
  readonly shortfall: number;
}

export interface Shortfall extends Amount {
  /** The house has enough in the other currency, at the latest rate. */
  readonly covered: boolean;
}

export interface AccountsDay {
  readonly date: string;
  readonly curr: Currency;
  readonly cash: number;
  readonly owed: number;
}

export interface ListedFund {
  readonly reference_id: string;
  readonly bank_reference: string;
  readonly t: string;
  readonly amount: Amount;
  readonly reversal: string | null;
  readonly reason: string | null;
}

interface Funded {
  readonly reference_id: string | null;
  readonly amount: Amount;
  /** It had been recorded before, and nothing moved. */
  readonly repeated: boolean;
}

interface FundReversed {
  readonly reference_id: string | null;
  readonly reverses: string;
  readonly amount: Amount;
  readonly reason: string;
}

export const atDate = field.optional(
  field.day({
    label: { en: 'As at', fr: 'Arrêté au' },
    help: {
      en: 'The end of this day, in UTC. Otherwise, now.',
      fr: 'À la fin de ce jour, en UTC. Sinon, maintenant.',
    },
  }),
);

const bankReferenceLabel = { en: 'Bank reference', fr: 'Référence bancaire' };

export const houseCommands = {
  accounts: reading<{ currencies: CurrencyAccounts[] }>()({
    title: { en: 'Accounts', fr: 'Comptes' },
    summary: {
      en: 'Show the cash in each currency, what is owed to whom, and any shortfall.',
      fr: 'La trésorerie dans chaque devise, ce qui est dû à chacun, et toute insuffisance.',
    },
    roles: openTo.accountants,
    fields: { at: atDate },
  }),

  'accounts history': reading<{ days: AccountsDay[] }>()({
    title: { en: 'Cash against what is owed', fr: 'Trésorerie et sommes dues' },
    summary: {
      en: 'List the cash and what was owed, at the end of each day on which money moved.',
      fr: 'La trésorerie et les sommes dues, à la fin de chaque jour où l’argent a bougé.',
    },
    roles: openTo.accountants,
    fields: { at: atDate },
  }),

  'house fund': changing<Funded>()({
    title: { en: 'Fund the house', fr: 'Enregistrer un apport' },
    summary: {
      en: 'Record the house’s own money once it has reached the bank, to pay dividends or cover a shortfall.',
      fr: 'Enregistrer l’argent de la maison arrivé en banque, pour verser des dividendes ou combler une insuffisance.',
    },
    roles: openTo.operations,
    fields: {
      amount: field.amount({
        label: { en: 'Amount', fr: 'Montant' },
        help: { en: 'What reached the bank.', fr: 'Ce qui est arrivé en banque.' },
      }),
      currency: field.currency(),
      bankReference: field.text({
        label: bankReferenceLabel,
        help: {
          en: 'The bank’s identifier of the transfer. Each is recorded once.',
          fr: 'L’identifiant que la banque donne au virement. Chacun n’est enregistré qu’une fois.',
        },
      }),
      another: anotherTransfer,
    },
    amountOf: ({ amount, repeated }) => (repeated ? null : amount),
    unsaved: (fund) => (fund.repeated ? fund : { ...fund, reference_id: null }),
    says({ reference_id, amount, repeated }, done, language) {
      const sum = shownAmount(amount, language);
      if (language === 'fr') {
        const verb = repeated ? 'Déjà enregistré' : done ? 'Enregistré' : 'Serait enregistré';
        return `${verb}\u00a0: un apport de ${sum}${reference_id ? `, sous ${reference_id}` : ''}.`;
      }
      const verb = repeated ? 'Already recorded' : done ? 'Recorded' : 'Would record';
      return `${verb} ${sum} of the house’s own money${reference_id ? ` as ${reference_id}` : ''}.`;
    },
  }),

  'house funds': reading<{ funds: ListedFund[]; total: number }>()({
    title: { en: 'The house’s own funds', fr: 'Apports de la maison' },
    summary: {
      en: 'List the house’s money that was recorded, newest first.',
      fr: 'Les apports enregistrés, du plus récent au plus ancien.',
    },
    roles: openTo.accountants,
    fields: { limit: field.limit(50), offset: field.offset },
  }),

  'house reverse': changing<FundReversed>()({
    title: { en: 'Reverse a funding', fr: 'Annuler un apport' },
    summary: {
      en: 'Take back house money that was recorded by mistake. Its bank reference can then be used again.',
      fr: 'Annuler un apport enregistré par erreur. Sa référence bancaire peut ensuite resservir.',
    },
    roles: openTo.operations,
    fields: {
      bankReference: field.text({ positional: true, label: bankReferenceLabel }),
      reason: field.text({ label: { en: 'Reason', fr: 'Motif' } }),
    },
    amountOf: ({ amount }) => amount,
    terms: ({ reverses, amount, reason }) => ({ reverses, amount, reason }),
    unsaved: (reversal) => ({ ...reversal, reference_id: null }),
    says({ reverses, amount }, done, language) {
      const sum = shownAmount(amount, language);
      return language === 'fr'
        ? `${done ? 'Annulé' : 'Serait annulé'}\u00a0: l’apport ${reverses}, de ${sum}.`
        : `${done ? 'Reversed' : 'Would reverse'} the funding ${reverses}, of ${sum}.`;
    },
  }),
};
