import type { Text } from '../text.ts';

/**
 * What a row does to a member's lots of parts:
 * - `acquire`: its parts come in, at the cost of its total;
 * - `dispose`: its parts are sold for its total, which realises a gain or a loss;
 * - `reverse`: it undoes all or some of the row that it names;
 * - `income`: its total was earned by the parts held;
 * - `none`: nothing is gained or lost.
 */
export const lotEffects = ['acquire', 'dispose', 'reverse', 'income', 'none'] as const;
export type LotEffect = (typeof lotEffects)[number];

interface KindOfRow {
  readonly label: Text;
  readonly lots: LotEffect;
  /** Whether the member pays the row's total or receives it; `either` goes the way that their wallet does. */
  readonly money: 'paid' | 'received' | 'either';
}

/** Every kind of row that a marketplace of this release writes in a member's books. */
export const kinds = {
  PURCHASE: { label: { en: 'Parts purchase', fr: 'Achat de parts' }, lots: 'acquire', money: 'paid' },
  SALE: { label: { en: 'Parts sale', fr: 'Vente de parts' }, lots: 'dispose', money: 'received' },
  DIVIDEND: { label: { en: 'Dividend', fr: 'Dividende' }, lots: 'income', money: 'received' },
  DEPOSIT: { label: { en: 'Deposit', fr: 'Dépôt' }, lots: 'none', money: 'received' },
  WITHDRAWAL: { label: { en: 'Withdrawal', fr: 'Retrait' }, lots: 'none', money: 'paid' },
  CHARGEBACK: { label: { en: 'Chargeback', fr: 'Rétrofacturation' }, lots: 'reverse', money: 'received' },
  REPAYMENT: { label: { en: 'Debt repayment', fr: 'Remboursement de dette' }, lots: 'none', money: 'paid' },
  EXCHANGE: {
    label: { en: 'Exchange difference on a bid', fr: 'Écart de change sur un ordre d’achat' },
    lots: 'none',
    money: 'either',
  },
} as const satisfies Record<string, KindOfRow>;
export type Kind = keyof typeof kinds;

interface Amounts {
  readonly kind: Kind;
  readonly status: string;
  readonly total: number;
  readonly wallet_change: number;
}

/** In cents, negative for what the member paid or withdrew, by whatever means. A rejected row moved nothing. */
export function signedCents({ kind, status, total, wallet_change }: Amounts): number {
  const { money }: KindOfRow = kinds[kind];
  if (money === 'either') return wallet_change;
  if (status === 'REJECTED') return 0;
  return money === 'paid' ? 0 - total : total;
}
