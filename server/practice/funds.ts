import { platform } from '#server/ledger/accounts.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import type { Transaction } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';

const PRACTICE_FUNDS_CENTS = 100_000_00;

export async function grantPracticeFunds(
  tx: Transaction,
  member: Member,
  cents = PRACTICE_FUNDS_CENTS,
): Promise<void> {
  await deposit(tx, member.id, money(cents, member.currency), platform.practice);
}

export async function welcomeToPractice(tx: Transaction, member: Member): Promise<void> {
  if (tx.config.practice) await grantPracticeFunds(tx, member);
}
