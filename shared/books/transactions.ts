import type { ActivityRow } from '../contract/books.ts';
import { isAmong, labelIn } from '../contract/growth.ts';
import type { Money } from '../money/money.ts';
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

export function accountsOf(row: ActivityRow): { from: Text; to: Text } {
  const { smart_amount: wallet, platform, bank } = places;
  const about = aboutKind(row.kind);
  const method = labelIn(places, row.payment_method ?? 'smart_amount');
  const outward = about?.money === 'paid' || (row.signed_amount.cents || row.parts_change) < 0;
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
