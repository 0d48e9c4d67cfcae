import type { Text } from '../text.ts';

/**
 * What a row does to a member's lots of parts:
 * - `acquire`: its parts come in, at the cost of its total;
 * - `dispose`: its parts are sold for its total, which realises a gain or a loss;
 * - `reverse`: it undoes all or some of the row that it names;
 * - `income`: its amount was earned by the parts held;
 * - `none`: nothing is gained or lost. Any parts that leave go at their cost.
 */
export const lotEffects = ['acquire', 'dispose', 'reverse', 'income', 'none'] as const;
export type LotEffect = (typeof lotEffects)[number];

/** How a kind is presented. These are optional, since a terminal has none for a kind that came after it. */
interface Presentation {
  /** The other side of its money, where an export or a report names it. */
  readonly counterpart?: 'bank' | 'debt' | 'exchange';
  /** The alert that has its own words, or `none`. Without this, a row is announced under its label. */
  readonly alert?: 'bought' | 'sold' | 'dividend' | 'decision' | 'none';
  /** Whatever posts it also mails the member, so the activity mail leaves it out. */
  readonly hasOwnMail?: true;
  /** What writes several such rows at once. They are then one alert. */
  readonly event?: 'refund' | 'inheritance';
}

interface KindOfRow extends Presentation {
  /** Its `type` in the API's histories. */
  readonly type: number;
  readonly label: Text;
  readonly lots: LotEffect;
  /** Whether the member pays the row's total or receives it; `either` goes the way that their wallet does. */
  readonly money: 'paid' | 'received' | 'either';
}

/** Every kind of row that a marketplace of this release writes in a member's books. */
export const kinds = {
  PURCHASE: {
    type: 1,
    label: { en: 'Parts purchase', fr: 'Achat de parts' },
    lots: 'acquire',
    money: 'paid',
    alert: 'bought',
  },
  SALE: {
    type: 2,
    label: { en: 'Parts sale', fr: 'Vente de parts' },
    lots: 'dispose',
    money: 'received',
    alert: 'sold',
  },
  DIVIDEND: {
    type: 3,
    label: { en: 'Dividend', fr: 'Dividende' },
    lots: 'income',
    money: 'received',
    alert: 'dividend',
  },
  DEPOSIT: {
    type: 4,
    label: { en: 'Deposit', fr: 'Dépôt' },
    lots: 'none',
    money: 'received',
    counterpart: 'bank',
    alert: 'none',
  },
  WITHDRAWAL: {
    type: 5,
    label: { en: 'Withdrawal', fr: 'Retrait' },
    lots: 'none',
    money: 'paid',
    counterpart: 'bank',
    alert: 'decision',
  },
  CHARGEBACK: {
    type: 6,
    label: { en: 'Chargeback', fr: 'Rétrofacturation' },
    lots: 'reverse',
    money: 'received',
    counterpart: 'debt',
    alert: 'none',
  },
  REPAYMENT: {
    type: 7,
    label: { en: 'Debt repayment', fr: 'Remboursement de dette' },
    lots: 'none',
    money: 'paid',
    counterpart: 'debt',
    alert: 'none',
  },
  EXCHANGE: {
    type: 8,
    label: { en: 'Exchange difference on a bid', fr: 'Écart de change sur un ordre d’achat' },
    lots: 'none',
    money: 'either',
    counterpart: 'exchange',
    alert: 'none',
  },
  DEPOSIT_REVERSAL: {
    type: 9,
    label: { en: 'Deposit reversed', fr: 'Dépôt annulé' },
    lots: 'reverse',
    money: 'either',
    counterpart: 'bank',
    alert: 'none',
  },
  ADJUSTMENT: {
    type: 10,
    label: { en: 'Adjustment', fr: 'Ajustement' },
    lots: 'none',
    money: 'either',
    alert: 'none',
  },
  DIVIDEND_REVERSAL: {
    type: 13,
    label: { en: 'Dividend reversed', fr: 'Dividende annulé' },
    lots: 'reverse',
    money: 'paid',
    counterpart: 'debt',
    alert: 'none',
  },
  CHARGEBACK_RETURN: {
    type: 19,
    label: { en: 'Chargeback returned', fr: 'Rétrofacturation restituée' },
    lots: 'none',
    money: 'received',
    counterpart: 'bank',
  },
  WORK_SOLD: {
    type: 21,
    label: { en: 'Painting sold', fr: 'Tableau vendu' },
    lots: 'dispose',
    money: 'received',
    hasOwnMail: true,
  },
  WORK_LOST: {
    type: 22,
    label: { en: 'Total loss', fr: 'Perte totale' },
    lots: 'dispose',
    money: 'received',
    hasOwnMail: true,
  },
  PURCHASE_REFUND: {
    type: 24,
    label: { en: 'Purchase refunded', fr: 'Achat remboursé' },
    lots: 'reverse',
    money: 'received',
    hasOwnMail: true,
    event: 'refund',
  },
  /** For parts that changed hands before their sale was cancelled: they leave one member, and refund another. */
  SALE_CANCELLED: {
    type: 25,
    label: { en: 'Primary sale cancelled', fr: 'Vente primaire annulée' },
    lots: 'none',
    money: 'either',
    hasOwnMail: true,
    event: 'refund',
  },
  GIFT_GIVEN: {
    type: 26,
    label: { en: 'Gift made', fr: 'Don consenti' },
    lots: 'none',
    money: 'either',
    hasOwnMail: true,
  },
  GIFT_RECEIVED: {
    type: 27,
    label: { en: 'Gift received', fr: 'Don reçu' },
    lots: 'acquire',
    money: 'either',
    alert: 'none',
  },
  PARTS_BEQUEATHED: {
    type: 30,
    label: { en: 'Parts passed to an heir', fr: 'Parts transmises à un héritier' },
    lots: 'none',
    money: 'either',
    hasOwnMail: true,
  },
  PARTS_INHERITED: {
    type: 31,
    label: { en: 'Parts inherited', fr: 'Parts héritées' },
    lots: 'acquire',
    money: 'either',
    hasOwnMail: true,
    event: 'inheritance',
  },
  CASH_BEQUEATHED: {
    type: 32,
    label: { en: 'Cash passed to an heir', fr: 'Argent transmis à un héritier' },
    lots: 'none',
    money: 'either',
    hasOwnMail: true,
  },
  CASH_INHERITED: {
    type: 33,
    label: { en: 'Cash inherited', fr: 'Argent hérité' },
    lots: 'none',
    money: 'either',
    hasOwnMail: true,
    event: 'inheritance',
  },
} as const satisfies Record<string, KindOfRow>;
export type Kind = keyof typeof kinds;
export const kindNames = Object.keys(kinds) as Kind[];

const byName = new Map<string, KindOfRow>(Object.entries(kinds));

/** Undefined for a kind that came after this release. No gain, cost or balance may depend on the answer. */
export function aboutKind(kind: string): KindOfRow | undefined {
  return byName.get(kind);
}

export function kindsThat(...effects: LotEffect[]): Kind[] {
  return kindNames.filter((kind) => effects.includes(kinds[kind].lots));
}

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
