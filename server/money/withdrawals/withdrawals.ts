import { available, held } from '#server/ledger/accounts.ts';
import type { NewActivity } from '#server/ledger/activity.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import type { Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import type { Withdrawal } from '#shared/contract/withdrawals.ts';
import { money, type Money } from '#shared/money/money.ts';
import { maskIban } from '#shared/rules/withdrawal.ts';
import type { WithdrawalRecord } from './tables.ts';

export function amountOf({ amount, currency }: Pick<WithdrawalRecord, 'amount' | 'currency'>): Money {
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

/** The row that tells of a new state. Held money is still the member's, so only approval takes any away. */
export async function rowOfState(tx: Transaction, withdrawal: WithdrawalRecord): Promise<NewActivity> {
  return {
    member_id: withdrawal.member_id,
    kind: 'WITHDRAWAL',
    status: withdrawal.state,
    total: withdrawal.amount,
    wallet_change: withdrawal.state === 'APPROVED' ? -withdrawal.amount : 0,
    rate: await rateNow(tx),
    note: withdrawal.reason ?? maskIban(withdrawal.iban),
  };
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
    rows: [await rowOfState(tx, withdrawal)],
  });
  return withdrawal;
}
