import { available, held, platform } from '#server/ledger/accounts.ts';
import { balanceOf, moveMoney, post } from '#server/ledger/ledger.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import { bankRecordOf } from '#server/members/profile/bank.ts';
import type { Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readReason } from '#server/platform/reason.ts';
import { formatMoney, moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { deposit } from '../deposits/deposit.ts';
import { payoutsHeldSince, requirePayoutsReleased } from '../payout-hold.ts';
import { findWithdrawal, type ListedWithdrawal } from './listing.ts';
import type { WithdrawalRecord } from './tables.ts';
import { amountOf, openWithdrawal, rowOfState } from './withdrawals.ts';

const returnMail = {
  subject: {
    en: 'Your withdrawal came back from the bank',
    fr: 'Votre retrait a été retourné par la banque',
  },
  body: {
    en: 'The bank sent back your withdrawal {reference}, and {amount} is in your wallet again.\n\nReason: {reason}',
    fr: 'La banque a retourné votre retrait {reference}\u00a0: la somme de {amount} est de nouveau dans votre porte-monnaie.\n\nMotif\u00a0: {reason}',
  },
};

function requireNoDebt({ email, owed, currency }: Member): void {
  if (owed > 0) {
    const debt = formatMoney(money(owed, currency), 'en');
    throw new OperatorError(`${email} owes ${debt}, so nothing can be paid out.`);
  }
}

/** The member's lock guards their withdrawals, so of two decisions the second finds the first made. */
async function lockWithdrawal(tx: Transaction, typed: string): Promise<[ListedWithdrawal, Member]> {
  const member = await lockMember(tx, (await findWithdrawal(tx, typed)).member_id);
  return [await findWithdrawal(tx, typed), member];
}

function requirePending({ reference, state, returned }: ListedWithdrawal): void {
  if (state !== 'PENDING')
    throw new OperatorError(
      `${reference} was already ${returned === null ? state.toLowerCase() : 'returned'}.`,
    );
}

async function decide(
  tx: Transaction,
  { reference, member_id }: WithdrawalRecord,
  decision: Pick<WithdrawalRecord, 'state' | 'reason'>,
): Promise<WithdrawalRecord> {
  const approved = decision.state === 'APPROVED';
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
      moveMoney(amountOf(withdrawal), held(member_id), approved ? platform.bank : available(member_id)),
    ],
    rows: [await rowOfState(tx, withdrawal)],
  });
  return withdrawal;
}

/** The held money leaves for the bank. No debt or restore stops a batched one: the bank already has its order. */
export async function approveWithdrawal(tx: Transaction, reference: string): Promise<WithdrawalRecord> {
  const [withdrawal, member] = await lockWithdrawal(tx, reference);
  requirePending(withdrawal);
  if (withdrawal.batch === null) {
    await requirePayoutsReleased(tx);
    requireNoDebt(member);
  }
  return decide(tx, withdrawal, { state: 'APPROVED', reason: null });
}

/** After a restore, approves one that the bank paid since the backup. No money is sent, so the hold allows it. */
export async function recordPaidSinceBackup(tx: Transaction, reference: string): Promise<WithdrawalRecord> {
  if ((await payoutsHeldSince(tx)) === null)
    throw new OperatorError('No restore is being checked. Approve it like any other.');
  const [withdrawal] = await lockWithdrawal(tx, reference);
  requirePending(withdrawal);
  return decide(tx, withdrawal, { state: 'APPROVED', reason: null });
}

/** The held money goes back to the wallet. The member reads the reason. */
export async function rejectWithdrawal(
  tx: Transaction,
  reference: string,
  typedReason: string,
): Promise<WithdrawalRecord> {
  const reason = readReason(typedReason);
  const [withdrawal] = await lockWithdrawal(tx, reference);
  requirePending(withdrawal);
  if (withdrawal.batch !== null)
    throw new OperatorError(
      `${withdrawal.reference} is in the batch ${withdrawal.batch}, which the bank may have paid. If the bank sent it back, use "withdrawals return".`,
    );
  return decide(tx, withdrawal, { state: 'REJECTED', reason });
}

/** The bank sent a transfer back. A pending one is released; an approved one stays so, and a deposit reverses it. */
export async function returnWithdrawal(
  tx: Transaction,
  typed: string,
  typedReason: string,
): Promise<WithdrawalRecord> {
  const reason = readReason(typedReason);
  const [withdrawal, member] = await lockWithdrawal(tx, typed);
  const { reference, state, batch, returned } = withdrawal;
  const record = (depositReference: string | null): Promise<unknown> =>
    tx.db
      .insertInto('bank_returns')
      .values({ withdrawal: reference, reason, deposit: depositReference, at: tx.clock.now() })
      .execute();

  if (state === 'APPROVED' && returned === null) {
    const amount = amountOf(withdrawal);
    await record(await deposit(tx, member.id, amount, platform.bank));
    await enqueue(tx, member.language, {
      channel: 'email',
      to: member.email,
      ...returnMail,
      params: { reference, amount: moneyText(amount), reason },
    });
    return withdrawal;
  }
  requirePending(withdrawal);
  if (batch === null)
    throw new OperatorError(`${reference} never went to the bank. Use "withdrawals reject".`);
  await record(null);
  return decide(tx, withdrawal, { state: 'REJECTED', reason });
}

/** Requests a disabled member's whole balance on their behalf. It is then approved or rejected like any other. */
export async function payOutDisabled(tx: Transaction, memberId: string): Promise<WithdrawalRecord> {
  await requirePayoutsReleased(tx);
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
