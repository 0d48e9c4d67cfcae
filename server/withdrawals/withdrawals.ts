import type { BankRecord } from '#shared/contract/profile.ts';
import type { Withdrawal } from '#shared/contract/withdrawals.ts';
import { money, type Money } from '#shared/money/money.ts';
import { maskIban } from '#shared/rules/withdrawal.ts';
import { appendActivity } from '../books/activity.ts';
import { available, held } from '../ledger/accounts.ts';
import { moveMoney, post } from '../ledger/ledger.ts';
import type { Transaction } from '../platform/context.ts';
import { newReference } from '../platform/random.ts';
import { rateNow } from '../rates/rates.ts';
import type { WithdrawalRecord } from './tables.ts';

export function amountOf({ amount, currency }: WithdrawalRecord): Money {
  return money(amount, currency);
}

export function toWithdrawal(record: WithdrawalRecord): Withdrawal {
  return {
    _id: record.reference,
    reference_id: record.reference,
    amount: amountOf(record),
    account: maskIban(record.iban),
    state: record.state,
    t: record.requested_at,
    decided_at: record.decided_at,
    reason: record.reason,
  };
}

/** Tells the member's books of a new state. Held money is still the member's, so only approval takes any away. */
export async function recordState(tx: Transaction, withdrawal: WithdrawalRecord): Promise<void> {
  await appendActivity(tx, withdrawal.member_id, {
    kind: 'WITHDRAWAL',
    status: withdrawal.state,
    reference: withdrawal.reference,
    total: withdrawal.amount,
    wallet_change: withdrawal.state === 'APPROVED' ? -withdrawal.amount : 0,
    rate: await rateNow(tx),
    note: withdrawal.reason ?? maskIban(withdrawal.iban),
  });
}

/** Holds a locked member's money until the operator decides. The caller has checked that it is there. */
export async function openWithdrawal(
  tx: Transaction,
  memberId: string,
  amount: Money,
  { account_owner, iban }: BankRecord,
): Promise<WithdrawalRecord> {
  const withdrawal = await tx.db
    .insertInto('withdrawals')
    .values({
      reference: newReference(tx.random, 'WDR'),
      member_id: memberId,
      amount: amount.cents,
      currency: amount.currency,
      account_owner,
      iban,
      state: 'PENDING',
      requested_at: tx.clock.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await post(tx, {
    reference: withdrawal.reference,
    step: 'hold',
    kind: 'withdrawal',
    transfers: [moveMoney(amount, available(memberId), held(memberId))],
  });
  await recordState(tx, withdrawal);
  return withdrawal;
}
