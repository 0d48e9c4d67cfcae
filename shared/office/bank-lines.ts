import type { Text } from '../text.ts';
import type { Amount } from './command.ts';

/** What a line of the bank's statement can be. */
export const matchKinds = {
  deposit: { en: 'A member’s deposit', fr: 'Dépôt d’un membre' },
  payout: { en: 'A payout', fr: 'Versement' },
  return: { en: 'A payout that came back', fr: 'Versement retourné' },
  card: { en: 'A transfer with Stripe', fr: 'Virement avec Stripe' },
  paypal: { en: 'A transfer with PayPal', fr: 'Virement avec PayPal' },
  house: { en: 'The house’s own money', fr: 'Fonds propres de la maison' },
  charge: { en: 'A bank charge or interest', fr: 'Frais ou intérêts bancaires' },
  recorded: { en: 'Already recorded by hand', fr: 'Déjà saisi à la main' },
  duplicate: { en: 'A line imported twice', fr: 'Ligne importée deux fois' },
} as const satisfies Record<string, Text>;

export type MatchKind = keyof typeof matchKinds;

/** Why a line waits for a person. */
export const waitCauses = {
  unknown: { en: 'It quotes no known reference', fr: 'Aucune référence connue' },
  several: { en: 'It quotes several references', fr: 'Plusieurs références citées' },
  batch: { en: 'A batch without each transfer’s amount', fr: 'Remise sans le montant de chaque virement' },
  returned: { en: 'The bank marks it as a return', fr: 'La banque le signale comme un retour' },
  currency: { en: 'The wallet is in another currency', fr: 'Le porte-monnaie est dans une autre devise' },
  disabled: { en: 'The member’s account is disabled', fr: 'Le compte du membre est désactivé' },
  limit: { en: 'It is more than a wallet can take', fr: 'Le montant dépasse le plafond d’un porte-monnaie' },
  differs: { en: 'It differs from what is recorded', fr: 'Diffère de ce qui est enregistré' },
  credited: { en: 'It may have been credited by hand', fr: 'Peut-être déjà crédité à la main' },
  imported: {
    en: 'It may be in another file, on another day',
    fr: 'Figure peut-être dans un autre fichier, à une autre date',
  },
  undone: { en: 'Its match or deposit was undone', fr: 'Son rapprochement ou son dépôt a été annulé' },
} as const satisfies Record<string, Text>;

export type WaitCause = keyof typeof waitCauses;

/** The arguments that `bank match` would take. */
export interface Suggestion {
  readonly kind: MatchKind;
  readonly target: string | null;
}

export interface BankLine {
  /** Null in an import's dry run. */
  readonly line: number | null;
  readonly day: string;
  /** Negative when it left the account. */
  readonly amount: Amount;
  readonly bank_reference: string | null;
  readonly label: string;
  readonly party_name: string | null;
  readonly party_iban: string | null;
  /** Null once it is matched. */
  readonly waits: WaitCause | null;
  /** A batch paid at once has several. `booked` is false if the money was in the books before the line. */
  readonly matches: readonly {
    readonly kind: MatchKind;
    readonly reference: string | null;
    readonly email: string | null;
    readonly booked: boolean;
  }[];
}

/** The latest closing balance in one currency, against the ledger's. */
export interface BankBalance {
  readonly day: string;
  readonly statement: Amount;
  readonly ledger: Amount;
  readonly waiting: Amount;
  /** What the bank has beyond the ledger and the waiting lines. */
  readonly unexplained: Amount;
}

/** Between two statements, the balance moved by `missing` with no line to show for it. */
export interface StatementGap {
  readonly after: string;
  readonly before: string;
  readonly missing: Amount;
}

export interface Reconciliation {
  readonly balances: readonly BankBalance[];
  readonly gaps: readonly StatementGap[];
}
