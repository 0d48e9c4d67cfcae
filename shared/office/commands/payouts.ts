import { formatCount } from '../../money/format.ts';
import { isoCode } from '../../money/money.ts';
import type { Language, Text } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { describeTransfer, reason, requesting, termsOf, type Transfer } from './withdrawals.ts';

export type BankFormat = 'sepa' | 'csv';

export interface Transfers {
  readonly withdrawals: readonly Transfer[];
  readonly total: Amount;
}

export interface NewBatch extends Transfers {
  /** Null in a dry run, and when nothing was ready. */
  readonly reference: string | null;
  readonly format: BankFormat;
  /** Set if its file was written at once, as on the command line. */
  readonly file: string | null;
  readonly left_out: readonly { readonly reference: string; readonly cause: string }[];
  /** What was left out and why, and any warning. */
  readonly notes: readonly Text[];
}

export const batchStates = {
  'not exported': { en: 'To download', fr: 'À télécharger' },
  'at the bank': { en: 'At the bank', fr: 'En banque' },
  closed: { en: 'Closed', fr: 'Clos' },
};

export interface ListedBatch {
  readonly reference: string;
  readonly t: string;
  readonly format: BankFormat;
  readonly state: keyof typeof batchStates;
  readonly total: Amount;
  readonly transfers: number;
  readonly pending: number;
  readonly returned: number;
}

/** The pending transfers of one currency that are in no batch. */
export interface Unbatched {
  readonly transfers: number;
  readonly total: Amount;
  readonly newest: string;
}

export interface Trouble {
  /** Set if it stays listed until somebody dismisses it. */
  readonly incident: string | null;
  /** Both are null for a payment that this marketplace does not know. */
  readonly reference: string | null;
  readonly state: string | null;
  readonly provider: string;
  readonly provider_id: string | null;
  readonly problem: string | null;
  /** Null for one that an earlier version wrote, in English alone. */
  readonly problem_fr: string | null;
}

function counted({ withdrawals: { length }, total }: Transfers, language: Language): string {
  const [count, plural] = [formatCount(length, language), length === 1 ? '' : 's'];
  const sum = shownAmount(total, language);
  return language === 'fr'
    ? `${count} virement${plural}, ${sum} en tout`
    : `${count} transfer${plural}, ${sum} in all`;
}

function listed({ withdrawals }: Transfers, language: Language): string[] {
  return withdrawals.map((each) => `• ${describeTransfer(each, language)}`);
}

function batchTerms({ withdrawals }: Transfers): object[] {
  return withdrawals.map((each) => ({ reference: each.reference_id, ...termsOf(each) }));
}

function deciding(would: Text, did: Text) {
  return (decided: Transfers, done: boolean, language: Language): string =>
    [`${(done ? did : would)[language]} ${counted(decided, language)}.`, ...listed(decided, language)].join(
      '\n',
    );
}

function nextStep(reference: string, file: string | null): Text {
  if (file === null) {
    return {
      en: `The batch ${reference} is made. Its file can now be exported, once, for the bank.`,
      fr: `Le lot ${reference} est créé. Son fichier peut maintenant être exporté, une seule fois, pour la banque.`,
    };
  }
  return {
    en: `Give ${file} to the bank, and once the transfers are made, confirm the batch ${reference}.`,
    fr: `Remettez ${file} à la banque, puis, les virements faits, confirmez le lot ${reference}.`,
  };
}

const batch = field.text({
  positional: true,
  label: { en: 'Batch', fr: 'Lot' },
  help: { en: 'Such as PAY-7K2M9QX4HB0T.', fr: 'Par exemple PAY-7K2M9QX4HB0T.' },
});

export const payoutCommands = {
  'payouts create': changing<NewBatch>()({
    title: { en: 'Make a batch', fr: 'Créer un lot' },
    summary: {
      en: 'Put the pending withdrawals and payouts of one currency in a batch, with a file for the bank.',
      fr: 'Réunir les retraits et versements en attente d’une devise dans un lot, avec un fichier pour la banque.',
    },
    roles: openTo.operations,
    fields: {
      file: field.optional(
        field.newFile({
          positional: true,
          commandLineOnly: true,
          label: {
            en: 'A new file: .xml for SEPA, or .csv',
            fr: 'Un nouveau fichier : .xml pour SEPA, ou .csv',
          },
        }),
      ),
      currency: field.withDefault(field.currency(), 'EURO'),
      format: field.optional(
        field.choice<BankFormat>(
          {
            label: { en: 'File for the bank', fr: 'Fichier pour la banque' },
            help: { en: 'SEPA takes euros only.', fr: 'SEPA n’accepte que les euros.' },
          },
          {
            sepa: { en: 'SEPA transfers', fr: 'Virements SEPA' },
            csv: { en: 'CSV file', fr: 'Fichier CSV' },
          },
        ),
      ),
      upTo: field.optional(
        field.text({
          label: { en: 'Up to', fr: 'Jusqu’à' },
          help: {
            en: 'The reference of the newest transfer to take.',
            fr: 'La référence du virement le plus récent à prendre.',
          },
        }),
      ),
    },
    amountOf: ({ total }) => total,
    terms: (made) =>
      made.withdrawals.length === 0 ? null : { format: made.format, transfers: batchTerms(made) },
    unsaved: (made) => ({
      ...made,
      reference: null,
      file: null,
      withdrawals: made.withdrawals.map((each) => ({ ...each, batch: null })),
    }),
    says(made, _done, language) {
      const { reference, file, format, total, notes } = made;
      const nothing = {
        en: `No withdrawal or payout in ${isoCode(total.curr)} is ready for a batch.`,
        fr: `Aucun retrait ni versement en ${isoCode(total.curr)} n’est prêt pour un lot.`,
      };
      return [
        made.withdrawals.length === 0
          ? nothing[language]
          : `${counted(made, language)} (${format.toUpperCase()}).`,
        ...listed(made, language),
        ...notes.map((note) => note[language]),
        ...(reference === null ? [] : [nextStep(reference, file)[language]]),
      ].join('\n');
    },
  }),

  'payouts confirm': changing<Transfers>()({
    title: { en: 'Confirm as paid', fr: 'Confirmer le paiement' },
    summary: {
      en: 'Record that the bank has made a batch’s transfers, which approves those still pending.',
      fr: 'Enregistrer que la banque a fait les virements d’un lot, ce qui approuve ceux qui sont encore en attente.',
    },
    roles: openTo.operations,
    fields: { batch },
    amountOf: ({ total }) => total,
    says: deciding({ en: 'Would approve', fr: 'À approuver :' }, { en: 'Approved', fr: 'Approuvé :' }),
  }),

  'payouts return': changing<Transfers>()({
    title: { en: 'Record a refused file', fr: 'Enregistrer un fichier refusé' },
    summary: {
      en: 'Record that the bank refused a whole file, which gives back all that is still pending in it.',
      fr: 'Enregistrer que la banque a refusé tout un fichier, ce qui rend tout ce qui y est encore en attente.',
    },
    roles: openTo.operations,
    fields: { batch, reason },
    amountOf: ({ total }) => total,
    terms: batchTerms,
    says: deciding({ en: 'Would give back', fr: 'À rendre :' }, { en: 'Gave back', fr: 'Rendu :' }),
  }),

  'payouts export': changing<{ reference: string; file: string }>()({
    title: { en: 'Download the file', fr: 'Télécharger le fichier' },
    summary: {
      en: 'Write a batch’s file for the bank. A batch gives its file only once, so that it is never paid twice.',
      fr: 'Écrire le fichier d’un lot pour la banque. Un lot ne le donne qu’une fois, pour n’être jamais payé deux fois.',
    },
    roles: openTo.operations,
    fields: {
      batch,
      file: field.newFile({ positional: true, label: { en: 'A new file', fr: 'Un nouveau fichier' } }),
    },
    says: ({ reference, file }, _done, language) => nextStep(reference, file)[language],
  }),

  'payouts list': reading<{
    batches: ListedBatch[];
    total: number;
    unbatched: Unbatched[];
    held: boolean;
    notice: string | null;
  }>()({
    title: { en: 'Batches', fr: 'Lots' },
    summary: { en: 'List the batches, newest first.', fr: 'Les lots, du plus récent au plus ancien.' },
    roles: openTo.allStaff,
    fields: { limit: field.limit(50), offset: field.offset },
  }),

  'payouts house': changing<Transfer>()({
    title: { en: 'Pay the house', fr: 'Verser à la maison' },
    summary: {
      en: 'Request a payout of the house’s own money to another of its accounts. It goes in the next batch.',
      fr: 'Demander un versement de l’argent propre de la maison sur un autre de ses comptes. Il ira dans le prochain lot.',
    },
    fields: {
      amount: field.amount({ label: { en: 'Amount', fr: 'Montant' } }),
      currency: field.currency(),
      accountOwner: field.partyName({ label: { en: 'Account owner', fr: 'Titulaire du compte' } }),
      iban: field.iban({ label: { en: 'IBAN', fr: 'IBAN' } }),
    },
    ...requesting,
    terms: termsOf,
  }),

  'payouts cost': changing<Transfer>()({
    title: { en: 'Pay a cost', fr: 'Payer des frais' },
    summary: {
      en: 'Request the payout of one cost of a sold or lost painting, such as its resale right. It goes in the next batch.',
      fr: 'Demander le paiement de frais d’un tableau vendu ou perdu, comme son droit de suite. Il ira dans le prochain lot.',
    },
    fields: {
      cost: field.count({
        positional: true,
        label: { en: 'Cost', fr: 'Frais' },
        help: {
          en: 'Its number in the list of costs to pay.',
          fr: 'Leur numéro dans la liste des frais à payer.',
        },
      }),
      accountOwner: field.partyName({ label: { en: 'Account owner', fr: 'Titulaire du compte' } }),
      iban: field.iban({ label: { en: 'IBAN', fr: 'IBAN' } }),
    },
    ...requesting,
    terms: termsOf,
  }),

  'payouts release': changing<{ held: false }>()({
    title: { en: 'Lift the hold', fr: 'Lever le blocage' },
    summary: {
      en: 'Lift the hold that a restore puts on money going out.',
      fr: 'Lever le blocage qu’une restauration met sur les sorties d’argent.',
    },
    roles: openTo.operations,
    fields: {
      reason: field.paragraph({
        label: { en: 'What you have compared', fr: 'Ce que vous avez comparé' },
        help: { en: 'What you have compared, for the log.', fr: 'Pour le journal.' },
      }),
    },
    terms: (released) => released,
    says: (_result, done, language) =>
      (done
        ? {
            en: 'Released. Withdrawals can be paid again, and refunds resume.',
            fr: 'Blocage levé. Les retraits peuvent être payés, et les remboursements reprennent.',
          }
        : {
            en: 'Would let withdrawals be paid again, and refunds resume.',
            fr: 'Les retraits pourraient de nouveau être payés, et les remboursements reprendraient.',
          }
      )[language],
  }),
};

export const paymentCommands = {
  payments: reading<{ payments: Trouble[]; total: number }>()({
    title: { en: 'Payments in trouble', fr: 'Paiements en difficulté' },
    summary: {
      en: 'List refunds under way, and what a provider refused, left unanswered or reported that is not booked.',
      fr: 'Les remboursements en cours, et ce qu’un prestataire a refusé, laissé sans réponse ou signalé sans que ce soit comptabilisé.',
    },
    roles: openTo.allStaff,
    fields: { limit: field.limit(field.MAX_COUNT), offset: field.offset },
  }),

  'payments dismiss': changing<{ incident: string }>()({
    title: { en: 'Dismiss', fr: 'Classer' },
    summary: {
      en: 'Take an incident that you have dealt with off the list. This moves no money.',
      fr: 'Retirer de la liste un incident que vous avez réglé. Aucune somme ne bouge.',
    },
    roles: openTo.operations,
    fields: { incident: field.text({ positional: true, label: { en: 'Incident', fr: 'Incident' } }) },
    says: ({ incident }, _done, language) =>
      `${incident} ${language === 'fr' ? 'est classé' : 'is dismissed'}.`,
  }),
};
