import type { WithdrawalState } from '../../contract/withdrawals.ts';
import type { Language, Text } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export type PayeeKind = 'member' | 'consignor' | 'buyer' | 'cost' | 'house';

/** A member's withdrawal, or a payout to a consignor, a buyer or the house. */
export interface Transfer {
  /** Null in the dry run of the command that requests it. */
  readonly reference_id: string | null;
  readonly kind: PayeeKind;
  /** The payee's own name. Null for the house. */
  readonly payee: string | null;
  readonly email: string | null;
  readonly consignor: string | null;
  /** The offer whose money it pays back. */
  readonly offer: string | null;
  readonly state: WithdrawalState;
  readonly amount: Amount;
  readonly account_owner: string;
  readonly iban: string;
  readonly t: string;
  readonly reason: string | null;
  readonly batch: string | null;
  /** Why the bank sent it back, if it did. */
  readonly returned: string | null;
}

const theHouse: Text = { en: 'the house', fr: 'la maison' };

/** In fours, as banks print it, so that it can be compared by eye. */
export function shownIban(iban: string): string {
  return iban.replaceAll(/(.{4})(?=.)/g, '$1\u00a0');
}

/** Whose money it is, how much, and the account that it goes to. */
export function describeTransfer(transfer: Transfer, language: Language): string {
  const { payee, email, consignor, account_owner } = transfer;
  const iban = shownIban(transfer.iban);
  const knownAs = consignor ?? transfer.offer ?? email;
  const whose = (payee ?? theHouse[language]) + (knownAs === null ? '' : ` (${knownAs})`);
  const sum = shownAmount(transfer.amount, language);
  return language === 'fr'
    ? `${sum} pour ${whose}, sur le compte de ${account_owner}, ${iban}`
    : `${sum} for ${whose}, to ${account_owner} at ${iban}`;
}

/** What a second person agrees to in a transfer. */
export function termsOf({ kind, email, consignor, account_owner, iban, amount }: Transfer): object {
  return { kind, payee: consignor ?? email, account_owner, iban, amount };
}

/** What a command on one transfer says: what it would do, or what it did. */
function saying<Result extends Transfer>(would: Text, did: (result: Result) => Text) {
  return (result: Result, done: boolean, language: Language): string => {
    const what = [result.reference_id, describeTransfer(result, language)].filter(Boolean).join(', ');
    return done ? `${what}.\n${did(result)[language]}` : `${would[language]} ${what}.`;
  };
}

/** What the commands that request a transfer have in common. */
export const requesting = {
  roles: openTo.operations,
  amountOf: ({ amount }: Transfer) => amount,
  unsaved: (transfer: Transfer): Transfer => ({ ...transfer, reference_id: null }),
  says: saying({ en: 'Would request', fr: 'Serait demandé :' }, () => ({
    en: 'Pending: it goes in the next batch.',
    fr: 'En attente : il ira dans le prochain lot.',
  })),
};

const reference = field.text({
  positional: true,
  label: { en: 'Reference', fr: 'Référence' },
  help: {
    en: 'Such as WDR-7K2M9QX4HB0T, or OUT-… for a payout.',
    fr: 'WDR-7K2M9QX4HB0T, ou OUT-… pour un versement.',
  },
});

export const reason = field.paragraph({
  label: { en: 'Reason', fr: 'Motif' },
  help: { en: 'Members read it.', fr: 'Les membres le lisent.' },
});

export const transferStates = {
  pending: { en: 'Pending', fr: 'En attente' },
  approved: { en: 'Paid', fr: 'Payé' },
  rejected: { en: 'Rejected', fr: 'Refusé' },
  all: { en: 'All', fr: 'Tous' },
};

type Approved = Transfer & { readonly already_paid: boolean };

export const withdrawalCommands = {
  'withdrawals list': reading<{
    withdrawals: Transfer[];
    total: number;
    held: boolean;
    notice: string | null;
  }>()({
    title: { en: 'Withdrawals and payouts', fr: 'Retraits et versements' },
    summary: {
      en: 'List members’ withdrawals, and payouts to consignors and to the house, oldest first.',
      fr: 'Les retraits des membres et les versements aux déposants et à la maison, du plus ancien au plus récent.',
    },
    roles: openTo.allStaff,
    fields: {
      state: field.optional(
        field.choice(
          {
            label: { en: 'State', fr: 'État' },
            help: {
              en: 'Pending by default, or all for a batch.',
              fr: 'En attente par défaut, ou tous pour un lot.',
            },
          },
          transferStates,
        ),
      ),
      batch: field.optional(
        field.text({ label: { en: 'Only those in this batch', fr: 'Seulement ceux de ce lot' } }),
      ),
      search: field.optional(
        field.text({
          label: { en: 'Name, e-mail, IBAN or reference', fr: 'Nom, e-mail, IBAN ou référence' },
        }),
      ),
      newestFirst: field.flag({ label: { en: 'Newest first', fr: 'Les plus récents d’abord' } }),
      limit: field.limit(999_999),
      offset: field.offset,
    },
  }),

  'withdrawals approve': changing<Approved>()({
    title: { en: 'Pay by hand', fr: 'Payer à la main' },
    summary: {
      en: 'Approve one withdrawal or payout for good, to make its transfer yourself.',
      fr: 'Approuver pour de bon un retrait ou un versement, pour en faire vous-même le virement.',
    },
    roles: openTo.operations,
    fields: {
      reference,
      alreadyPaid: field.flag({
        label: { en: 'Already paid', fr: 'Déjà payé' },
        help: {
          en: 'After a restore: the bank has paid it since the backup.',
          fr: 'Après une restauration : la banque l’a payé depuis la sauvegarde.',
        },
      }),
    },
    amountOf: ({ amount }) => amount,
    terms: termsOf,
    says: saying<Approved>(
      { en: 'Would approve for good', fr: 'Serait approuvé pour de bon :' },
      ({ already_paid, batch }) =>
        already_paid || batch !== null
          ? {
              en: 'Recorded as paid. Make no transfer.',
              fr: 'Enregistré comme payé. Ne faites aucun virement.',
            }
          : { en: 'Approved. Now make the transfer.', fr: 'Approuvé. Faites maintenant le virement.' },
    ),
  }),

  'withdrawals reject': changing<Transfer>()({
    title: { en: 'Reject', fr: 'Refuser' },
    summary: {
      en: 'Reject a withdrawal or payout that is in no batch, and give its money back to its owner.',
      fr: 'Refuser un retrait ou un versement qui n’est dans aucun lot, et rendre la somme à son propriétaire.',
    },
    roles: openTo.operations,
    fields: { reference, reason },
    amountOf: ({ amount }) => amount,
    says: saying({ en: 'Would reject, and give back,', fr: 'Serait refusé et rendu :' }, () => ({
      en: 'Rejected. The money is back with its owner.',
      fr: 'Refusé. La somme est rendue à son propriétaire.',
    })),
  }),

  'withdrawals return': changing<Transfer>()({
    title: { en: 'Record a return', fr: 'Enregistrer un retour' },
    summary: {
      en: 'Record that the bank sent a batched or approved transfer back, and give its money back to its owner.',
      fr: 'Enregistrer que la banque a renvoyé un virement mis en lot ou approuvé, et rendre la somme à son propriétaire.',
    },
    roles: openTo.operations,
    fields: { reference, reason },
    amountOf: ({ amount }) => amount,
    terms: termsOf,
    says: saying(
      { en: 'Would record as returned, and give back,', fr: 'Serait enregistré comme retourné, et rendu :' },
      () => ({
        en: 'Returned. The money is back with its owner.',
        fr: 'Retourné. La somme est rendue à son propriétaire.',
      }),
    ),
  }),

  'withdrawals payout-disabled': changing<Transfer>()({
    title: { en: 'Pay out a disabled member', fr: 'Solder un compte désactivé' },
    summary: {
      en: 'Request a disabled member’s whole balance for them, to their bank account.',
      fr: 'Demander pour un membre désactivé le retrait de tout son solde, vers son compte bancaire.',
    },
    fields: {
      email: field.member({ positional: true, label: { en: 'Member’s e-mail', fr: 'E-mail du membre' } }),
    },
    ...requesting,
  }),
};
