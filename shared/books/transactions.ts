import type { ActivityRow } from '../contract/books.ts';
import { labelIn } from '../contract/growth.ts';
import { money, type Money } from '../money/money.ts';
import type { Text } from '../text.ts';

type Kind = ActivityRow['kind'];

/** The kinds of row that make up a painting's history. */
export const partMovements: readonly Kind[] = ['PURCHASE', 'SALE', 'CHARGEBACK'];

export const natures: Readonly<Record<Kind, Text>> = {
  PURCHASE: { en: 'Parts purchase', fr: 'Achat de parts' },
  SALE: { en: 'Parts sale', fr: 'Vente de parts' },
  DIVIDEND: { en: 'Dividend', fr: 'Dividende' },
  DEPOSIT: { en: 'Deposit', fr: 'Dépôt' },
  WITHDRAWAL: { en: 'Withdrawal', fr: 'Retrait' },
  CHARGEBACK: { en: 'Chargeback', fr: 'Rétrofacturation' },
  REPAYMENT: { en: 'Debt repayment', fr: 'Remboursement de dette' },
  EXCHANGE: { en: 'Exchange difference on a bid', fr: 'Écart de change sur un ordre d’achat' },
};

export const statuses: Readonly<Record<ActivityRow['status'], Text>> = {
  COMPLETED: { en: 'Completed', fr: 'Effectué' },
  PENDING: { en: 'In progress', fr: 'En cours' },
  APPROVED: { en: 'Approved', fr: 'Approuvé' },
  REJECTED: { en: 'Rejected', fr: 'Refusé' },
};

export const places = {
  card: { en: 'Card', fr: 'Carte' },
  paypal: { en: 'PayPal', fr: 'PayPal' },
  smart_amount: { en: 'Wallet', fr: 'Porte-monnaie' },
  platform: { en: 'Platform', fr: 'Plateforme' },
  bank: { en: 'Bank', fr: 'Banque' },
} as const satisfies Record<string, Text>;

export function accountsOf({ kind, payment_method, wallet_change }: ActivityRow): { from: Text; to: Text } {
  const { smart_amount: wallet, platform, bank } = places;
  const method = labelIn(places, payment_method ?? 'smart_amount');
  if (kind === 'PURCHASE' || kind === 'REPAYMENT' || (kind === 'EXCHANGE' && wallet_change.cents < 0))
    return { from: method, to: platform };
  if (kind === 'WITHDRAWAL') return { from: wallet, to: bank };
  return { from: platform, to: kind === 'CHARGEBACK' ? method : wallet };
}

/** Negative for what the member paid or withdrew, by whatever means. A rejected withdrawal moved nothing. */
export function signedAmount({
  kind,
  status,
  wallet_change,
  total_amount: { cents, currency },
}: ActivityRow): Money {
  if (kind === 'EXCHANGE') return wallet_change;
  if (status === 'REJECTED') return money(0, currency);
  const paid = kind === 'PURCHASE' || kind === 'WITHDRAWAL' || kind === 'REPAYMENT';
  return money(paid ? 0 - cents : cents, currency);
}

/** What a transaction did to the money that can be withdrawn: a withdrawal counts from its request. */
export function walletEffect(row: ActivityRow): Money {
  return row.kind === 'WITHDRAWAL' ? signedAmount(row) : row.wallet_change;
}
