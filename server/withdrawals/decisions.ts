import { MAX_REASON_LENGTH } from '#shared/contract/profile.ts';
import type { WithdrawalState } from '#shared/contract/withdrawals.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import * as field from '#shared/rules/fields.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import { available, held, platform } from '../ledger/accounts.ts';
import { balanceOf, moveMoney, post } from '../ledger/ledger.ts';
import type { Context, Transaction } from '../platform/context.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { bankRecordOf } from '../profile/bank.ts';
import type { WithdrawalRecord } from './tables.ts';
import { amountOf, openWithdrawal, recordState } from './withdrawals.ts';

/** For the operator, oldest first. */
export function listWithdrawals(
  { db }: Context,
  state: WithdrawalState,
): Promise<(WithdrawalRecord & { email: string })[]> {
  return db
    .selectFrom('withdrawals')
    .innerJoin('members', 'members.id', 'member_id')
    .selectAll('withdrawals')
    .select('email')
    .where('state', '=', state)
    .orderBy('withdrawals.id')
    .execute();
}

function requireNoDebt({ email, owed, currency }: Member): void {
  if (owed > 0) {
    const debt = formatMoney(money(owed, currency), 'en');
    throw new OperatorError(`${email} owes ${debt} after a chargeback, so nothing can be paid out.`);
  }
}

/** The member's lock guards their withdrawals, so of two decisions the second finds the first made. */
async function decide(
  tx: Transaction,
  typed: string,
  decision: Pick<WithdrawalRecord, 'state' | 'reason'>,
): Promise<WithdrawalRecord> {
  const reference = typed.trim().toUpperCase();
  const find = tx.db.selectFrom('withdrawals').selectAll().where('reference', '=', reference);
  const found = await find.executeTakeFirst();
  if (!found) throw new OperatorError(`There is no withdrawal ${reference}.`);
  const member = await lockMember(tx, found.member_id);
  const { state } = await find.executeTakeFirstOrThrow();
  if (state !== 'PENDING') throw new OperatorError(`${reference} was already ${state.toLowerCase()}.`);
  const approved = decision.state === 'APPROVED';
  if (approved) requireNoDebt(member);

  const withdrawal = await tx.db
    .updateTable('withdrawals')
    .set({ ...decision, decided_at: tx.clock.now() })
    .where('reference', '=', reference)
    .returningAll()
    .executeTakeFirstOrThrow();
  await post(tx, {
    reference,
    step: 'close',
    kind: approved ? 'withdrawal' : 'release',
    transfers: [
      moveMoney(amountOf(withdrawal), held(member.id), approved ? platform.bank : available(member.id)),
    ],
  });
  await recordState(tx, withdrawal);
  return withdrawal;
}

/** The held money leaves for the bank. */
export function approveWithdrawal(tx: Transaction, reference: string): Promise<WithdrawalRecord> {
  return decide(tx, reference, { state: 'APPROVED', reason: null });
}

/** The held money goes back to the wallet. The member reads the reason. */
export async function rejectWithdrawal(
  tx: Transaction,
  reference: string,
  typedReason: string,
): Promise<WithdrawalRecord> {
  const reason = field.text.min(1).max(MAX_REASON_LENGTH).safeParse(typedReason).data;
  if (reason === undefined)
    throw new OperatorError(`Give the member a reason, as text of at most ${MAX_REASON_LENGTH} characters.`);
  return decide(tx, reference, { state: 'REJECTED', reason });
}

/** Requests a disabled member's whole balance on their behalf. It is then approved or rejected like any other. */
export async function payOutDisabled(tx: Transaction, memberId: string): Promise<WithdrawalRecord> {
  const member = await lockMember(tx, memberId);
  if (member.disabled_at === null)
    throw new OperatorError(`${member.email} is not disabled, and so requests their own withdrawals.`);
  requireNoDebt(member);
  const wallet = await balanceOf(tx, memberId, member.currency);
  if (wallet.available === 0) throw new OperatorError(`${member.email} has nothing left to pay out.`);
  const bank = await bankRecordOf(tx, memberId);
  if (!bank) throw new OperatorError(`${member.email} has no bank account on record.`);
  return openWithdrawal(tx, memberId, money(wallet.available, member.currency), bank);
}
