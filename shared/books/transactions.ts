import type { ActivityRow } from '../contract/books.ts';
import { isAmong, labelIn } from '../contract/growth.ts';
import { add, type Money } from '../money/money.ts';
import type { Text } from '../text.ts';
import { aboutKind, lotEffects } from './kinds.ts';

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

/** What a correction of money could not take from the wallet. Later rows repay it. */
export function leftOwing(row: ActivityRow): Money | null {
  const { total_amount, wallet_change } = row;
  const way = aboutKind(row.kind)?.money;
  const takesBack = way === 'either' || (way === 'paid' && row.lots === 'reverse');
  if (!takesBack || row.parts_change !== 0 || wallet_change.cents > 0) return null;
  const owed = add(total_amount, wallet_change);
  return owed.cents > 0 ? owed : null;
}

/** Why the marketplace corrected the books. The note of any other row is a holder, a year or an account. */
export function reasonOf({ status, lots, note }: ActivityRow): string | null {
  return status === 'COMPLETED' && (lots === 'reverse' || lots === 'none') ? note : null;
}

const portfolio: Text = { en: 'Portfolio', fr: 'Portefeuille' };

/** Where a row's money went or, for one such as a gift that moves none, its parts. */
export function accountsOf(row: ActivityRow): { from: Text; to: Text } {
  const { smart_amount: wallet, platform, bank } = places;
  if (row.parts_change !== 0 && row.signed_amount.cents === 0 && row.wallet_change.cents === 0)
    return row.parts_change < 0 ? { from: portfolio, to: platform } : { from: platform, to: portfolio };
  const about = aboutKind(row.kind);
  const method = labelIn(places, row.payment_method ?? 'smart_amount');
  const outward =
    about?.money === 'paid' || leftOwing(row) !== null || (row.signed_amount.cents || row.parts_change) < 0;
  if (!outward) return { from: platform, to: method };
  return about?.counterpart === 'bank' ? { from: wallet, to: bank } : { from: method, to: platform };
}

/** What a transaction did to the money that can be withdrawn: a withdrawal counts from its request. */
export function walletEffect(row: ActivityRow): Money {
  const byWallet = (row.payment_method ?? 'smart_amount') === 'smart_amount';
  return byWallet && row.status !== 'COMPLETED' ? row.signed_amount : row.wallet_change;
}

/** For a row whose effect on lots came after this version, and which is therefore booked as having none. */
export function warningOn({ lots }: ActivityRow): Text | undefined {
  if (isAmong(lotEffects, lots)) return undefined;
  return {
    en: 'Unknown effect',
    fr: 'Effet inconnu',
  };
}
