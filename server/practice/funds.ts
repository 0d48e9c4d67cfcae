import { money } from '#shared/money/money.ts';
import type { Member } from '../accounts/members.ts';
import { platform } from '../ledger/accounts.ts';
import { deposit } from '../ledger/deposits.ts';
import type { Transaction } from '../platform/context.ts';

export const PRACTICE_FUNDS_CENTS = 100_000_00;

export async function grantPracticeFunds(
  tx: Transaction,
  member: Member,
  cents = PRACTICE_FUNDS_CENTS,
): Promise<void> {
  await deposit(tx, member.id, money(cents, member.currency), platform.practice);
}
