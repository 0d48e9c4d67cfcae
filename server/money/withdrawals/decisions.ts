import { available, held, platform } from '#server/ledger/accounts.ts';
import { balanceOf, moveMoney, post } from '#server/ledger/ledger.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import { needsIdentity } from '#server/members/identity/threshold.ts';
import { bankRecordOf } from '#server/members/profile/bank.ts';
import type { Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readReason } from '#server/platform/reason.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { fill } from '#shared/text.ts';
import { deposit } from '../deposits/deposit.ts';
import { requireNoFlag } from '../flags/flags.ts';
import { requirePayoutsHeld, requirePayoutsReleased } from '../payout-hold.ts';
import { findWithdrawal, type ListedWithdrawal } from './listing.ts';
import { requireBatched, requirePending, requireUnbatched } from './refusals.ts';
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

export function requireNoDebt(debtor: string, owed: Money): void {
  if (owed.cents <= 0) return;
  const text = {
    en: '{debtor} owes {debt}, so nothing can be paid out.',
    fr: '{debtor} doit {debt} : rien ne peut lui être versé.',
  };
  throw new OperatorError(fill(text, { debtor, debt: moneyText(owed) }));
}

function requirePayable({ email, owed, currency, frozen_reason }: Member): void {
  requireNoDebt(email, money(owed, currency));
  if (frozen_reason === null) return;
  throw new OperatorError({
    en: `${email} is frozen, so nothing can be paid out.`,
    fr: `Le compte ${email} est gelé\u00a0: rien ne peut lui être versé.`,
  });
}

/** The member's lock guards their withdrawals, so of two decisions the second finds the first made. */
async function lockWithdrawal(tx: Transaction, typed: string): Promise<[ListedWithdrawal, Member]> {
  const member = await lockMember(tx, (await findWithdrawal(tx, typed)).member_id);
  return [await findWithdrawal(tx, typed), member];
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
    requirePayable(member);
    await requireNoFlag(tx, member);
  }
  return decide(tx, withdrawal, { state: 'APPROVED', reason: null });
}

/** After a restore, approves one that the bank paid since the backup. No money is sent, so the hold allows it. */
export async function recordPaidSinceBackup(tx: Transaction, reference: string): Promise<WithdrawalRecord> {
  await requirePayoutsHeld(tx);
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
  requireUnbatched(withdrawal);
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
  const { reference, state, returned } = withdrawal;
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
  requireBatched(withdrawal);
  await record(null);
  return decide(tx, withdrawal, { state: 'REJECTED', reason });
}

/** Requests a disabled member's whole balance on their behalf. It is then approved or rejected like any other. */
export async function payOutDisabled(tx: Transaction, memberId: string): Promise<WithdrawalRecord> {
  await requirePayoutsReleased(tx);
  const member = await lockMember(tx, memberId);
  if (member.disabled_at === null)
    throw new OperatorError({
      en: `${member.email} is not disabled, and so requests their own withdrawals.`,
      fr: `Le compte de ${member.email} n’est pas désactivé : ce membre demande lui-même ses retraits.`,
    });
  requirePayable(member);
  const wallet = await balanceOf(tx, memberId, member.currency);
  if (wallet.available === 0)
    throw new OperatorError({
      en: `${member.email} has nothing left to pay out.`,
      fr: `Il ne reste rien à verser à ${member.email}.`,
    });
  if (await needsIdentity(tx, member, { out: wallet.available }))
    throw new OperatorError({
      en: `This takes ${member.email} past the identity threshold. Record a check in person first.`,
      fr: `Ce versement fait dépasser à ${member.email} le seuil de vérification d’identité. Consignez d’abord une vérification en personne.`,
    });
  const bank = await bankRecordOf(tx, memberId);
  if (!bank)
    throw new OperatorError({
      en: `${member.email} has no bank account on record.`,
      fr: `${member.email} n’a pas de compte bancaire enregistré.`,
    });
  return openWithdrawal(tx, memberId, money(wallet.available, member.currency), bank);
}
