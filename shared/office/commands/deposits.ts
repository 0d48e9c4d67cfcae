import type { Language } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { anotherTransfer } from './bank.ts';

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

export interface Corrected {
  readonly reference_id: string | null;
  readonly email: string;
  /** Negative when it is taken from the member. */
  readonly amount: Amount;
  /** What the wallet could not give. */
  readonly owed: Amount;
  readonly reverses: string | null;
  readonly reason: string;
  /** The member's withdrawals that could still be rejected, to repay what is owed. */
  readonly rejectable: readonly string[];
}

const walletCurrency = field.currency({
  en: 'It must be the wallet’s.',
  fr: 'Ce doit être celle du porte-monnaie.',
});

const correctionReason = field.text({
  label: { en: 'Reason', fr: 'Motif' },
  help: {
    en: 'The member reads it in History and by mail.',
    fr: 'Le membre le lit dans son historique et par e-mail.',
  },
});

function describeCorrection(correction: Corrected, done: boolean, language: Language): string {
  const { reference_id, email, amount, reverses, rejectable } = correction;
  const size = shownAmount({ ...amount, value: Math.abs(amount.value) }, language);
  const [takes, owed] = [
    amount.value < 0,
    correction.owed.value > 0 && shownAmount(correction.owed, language),
  ];
  const lines = {
    en: [
      `${takes ? `${done ? 'Took' : 'Would take'} ${size} from` : `${done ? 'Added' : 'Would add'} ${size} to`} ${email}${reverses ? `, reversing ${reverses}` : ''}${done ? `, as ${reference_id}` : ''}.`,
      owed &&
        `The wallet cannot give ${owed} of it. That is owed: the member’s bids are cancelled to repay it, and their orders and withdrawals wait until it is repaid.`,
      rejectable.length > 0 && `Rejecting their pending ${rejectable.join(', ')} would go towards it.`,
      done && 'A mail with the reason is queued.',
    ],
    fr: [
      `${takes ? (done ? 'Retiré' : 'Serait retiré') : done ? 'Ajouté' : 'Serait ajouté'} : ${size} à ${email}${reverses ? `, en annulation de ${reverses}` : ''}${done ? `, sous ${reference_id}` : ''}.`,
      owed &&
        `Il manque ${owed} au porte-monnaie. Cette somme est due : les ordres d’achat du membre sont annulés pour la rembourser, et ses ordres et retraits attendent qu’elle le soit.`,
      rejectable.length > 0 && `Rejeter ses retraits en attente (${rejectable.join(', ')}) y contribuerait.`,
      done && 'Un e-mail lui donne le motif.',
    ],
  };
  return lines[language].filter(Boolean).join('\n');
}

const correcting = {
  amountOf: ({ amount }: Corrected) => amount,
  terms: ({ email, amount, reverses, reason }: Corrected) => ({ email, amount, reverses, reason }),
  unsaved: (correction: Corrected) => ({ ...correction, reference_id: null }),
  says: describeCorrection,
};

export const depositCommands = {
  'deposits credit': changing<Credited>()({
    title: { en: 'Credit a transfer', fr: 'Créditer un virement' },
    summary: {
      en: 'Credit a member’s wallet with a transfer that has reached the bank.',
      fr: 'Créditer le porte-monnaie d’un membre d’un virement arrivé en banque.',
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
      currency: walletCurrency,
      bankReference: field.text({
        label: { en: 'Bank reference', fr: 'Référence bancaire' },
        help: {
          en: 'The bank’s identifier of the transfer. Each is credited once.',
          fr: 'L’identifiant que la banque donne au virement. Chacun n’est crédité qu’une fois.',
        },
      }),
      another: anotherTransfer,
    },
    amountOf: ({ amount, repeated }) => (repeated ? null : amount),
    terms: (credit, isLarge) => (isLarge ? { ...credit, reference_id: null } : null),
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

  'deposits list': reading<{ deposits: ListedDeposit[]; total: number }>()({
    title: { en: 'Deposits', fr: 'Dépôts' },
    summary: {
      en: 'List the transfers credited, newest first.',
      fr: 'Les virements crédités, du plus récent au plus ancien.',
    },
    roles: openTo.allStaff,
    fields: {
      email: field.optional(field.member({ positional: true, label: { en: 'Member', fr: 'Membre' } })),
      search: field.optional(
        field.text({ label: { en: 'Part of an e-mail or a reference', fr: 'E-mail ou référence' } }),
      ),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),

  'deposits reverse': changing<Corrected>()({
    title: { en: 'Reverse a deposit', fr: 'Annuler un dépôt' },
    summary: {
      en: 'Take back a deposit credited by mistake; its bank reference can then be credited again.',
      fr: 'Reprendre un dépôt crédité par erreur ; sa référence bancaire pourra être créditée de nouveau.',
    },
    roles: openTo.operations,
    fields: {
      bankReference: field.text({
        positional: true,
        label: { en: 'Bank reference', fr: 'Référence bancaire' },
        help: { en: 'The one that it was credited with.', fr: 'Celle sous laquelle il a été crédité.' },
      }),
      reason: correctionReason,
    },
    ...correcting,
  }),

  adjust: changing<Corrected>()({
    title: { en: 'Adjust a wallet', fr: 'Ajuster un porte-monnaie' },
    summary: {
      en: 'Add an amount to a member’s wallet, or take one from it, with a reason.',
      fr: 'Ajouter un montant au porte-monnaie d’un membre, ou l’en retirer, avec un motif.',
    },
    roles: openTo.operations,
    fields: {
      email: field.member({ positional: true, label: { en: 'Member', fr: 'Membre' } }),
      amount: field.signedAmount({
        label: { en: 'Amount', fr: 'Montant' },
        help: { en: 'Negative to take it, such as -50.', fr: 'Négatif pour le retirer, par exemple -50.' },
      }),
      currency: walletCurrency,
      reason: correctionReason,
    },
    ...correcting,
  }),
};
