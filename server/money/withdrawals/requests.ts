import { balanceOf } from '#server/ledger/ledger.ts';
import { requireGoodStanding } from '#server/market/trading/standing.ts';
import { sendCode, smsOrApp, spendCode, type Delivery } from '#server/members/accounts/codes.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import { requireIdentity } from '#server/members/identity/threshold.ts';
import { bankRecordOf } from '#server/members/profile/bank.ts';
import { sign, type Transaction } from '#server/platform/context.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import { amountIn } from '#shared/contract/wire.ts';
import type { WithdrawalOrder } from '#shared/contract/withdrawals.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { withdrawalFault } from '#shared/rules/withdrawal.ts';
import { fill } from '#shared/text.ts';
import type { WithdrawalRecord, WithdrawalTables } from './tables.ts';
import { openWithdrawal } from './withdrawals.ts';

const PURPOSE = 'withdrawal';
const BANK_TRANSFER = ['bank', 'bank_transfer', 'iban'];

const codeText = {
  en: '{marketplace}: {code} confirms your withdrawal of {amount} to the account ending in {account}. It is valid for 5 minutes. Never share it.',
  fr: '{marketplace} : {code} confirme votre retrait de {amount} vers le compte se terminant par {account}. Valable 5 minutes. Ne le partagez pas.',
};

interface Checked {
  readonly member: Member;
  readonly amount: Money;
  readonly bank: BankRecord;
  readonly delivery: Delivery;
  /** What a code approves. It names the phone too, so that changing number leaves the old one with nothing. */
  readonly binding: string;
}

/** Locks the member, and checks that they could make this withdrawal now. */
async function check(tx: Transaction, memberId: string, order: WithdrawalOrder): Promise<Checked> {
  const member = await lockMember(tx, memberId);
  requireGoodStanding(member);
  if (!BANK_TRANSFER.includes(order.payment_method)) throw new Refusal('bank_transfer_only');
  const given = typeof order.amount === 'number' ? Math.max(0, order.amount) : order.amount;
  const amount = amountIn(member.currency, given);
  const { available } = await balanceOf(tx, member.id, member.currency);
  const fault = withdrawalFault(amount.cents, money(available, member.currency));
  if (fault) throw new Refusal(fault);
  await requireIdentity(tx, member, { out: amount.cents });
  const delivery = await smsOrApp(
    tx,
    member,
    fill(codeText, { amount: moneyText(amount), account: order.account.slice(-4) }),
  );
  const bank = await bankRecordOf(tx, member.id);
  if (!bank) throw new Refusal('no_bank_record');
  if (bank.iban !== order.account) throw new Refusal('not_your_bank_record');
  const binding = sign(tx, PURPOSE, bank.iban, amount.cents, delivery.message?.to);
  return { member, amount, bank, delivery, binding };
}

function lastRequest(
  { db }: Transaction,
  memberId: string,
): Promise<WithdrawalTables['withdrawal_requests'] | undefined> {
  return db
    .selectFrom('withdrawal_requests')
    .selectAll()
    .where('member_id', '=', memberId)
    .executeTakeFirst();
}

/** Replaces the member's earlier request, verified or not. */
export async function requestWithdrawal(
  tx: Transaction,
  memberId: string,
  order: WithdrawalOrder,
): Promise<CodeSent> {
  const { member, delivery, binding } = await check(tx, memberId, order);
  const sent = await sendCode(tx, member, { purpose: PURPOSE, binding, ifJustSent: 'keep', ...delivery });
  const request = { binding, expires_at: sent.code_expires_at, verified_with: null };
  await tx.db
    .insertInto('withdrawal_requests')
    .values({ member_id: memberId, ...request })
    .onConflict((conflict) => conflict.column('member_id').doUpdateSet(request))
    .execute();
  return sent;
}

/** Returns the instant by which to confirm. Giving the right code again is harmless, so a lost answer can be retried. */
export async function verifyWithdrawal(tx: Transaction, memberId: string, code: string): Promise<number> {
  const member = await lockMember(tx, memberId);
  const request = await lastRequest(tx, memberId);
  if (!request || request.expires_at <= tx.clock.now()) throw new Refusal('code_expired');
  const verified_with = sign(tx, 'withdrawal code', memberId, code);
  if (request.verified_with !== verified_with) {
    await spendCode(tx, member, { purpose: PURPOSE, binding: request.binding }, code);
    await tx.db
      .updateTable('withdrawal_requests')
      .set({ verified_with })
      .where('member_id', '=', memberId)
      .execute();
  }
  return request.expires_at;
}

/** Uses up the verified request. */
export async function confirmWithdrawal(
  tx: Transaction,
  memberId: string,
  order: WithdrawalOrder,
): Promise<WithdrawalRecord> {
  const { amount, bank, binding } = await check(tx, memberId, order);
  const request = await lastRequest(tx, memberId);
  if (request?.binding !== binding || request.verified_with === null)
    throw new Refusal('withdrawal_unverified');
  if (request.expires_at <= tx.clock.now()) throw new Refusal('code_expired');
  await tx.db.deleteFrom('withdrawal_requests').where('member_id', '=', memberId).execute();
  return openWithdrawal(tx, memberId, amount, bank);
}
