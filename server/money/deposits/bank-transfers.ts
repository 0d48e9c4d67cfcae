import { platform } from '#server/ledger/accounts.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Funding } from '#shared/contract/withdrawals.ts';
import { formatMoney } from '#shared/money/format.ts';
import { isoCode, money, type Currency, type Money } from '#shared/money/money.ts';
import * as field from '#shared/rules/fields.ts';
import { deposit } from './deposit.ts';
import { newTransferReference, readTransferReference } from './transfer-reference.ts';

/** XX is no country, so no bank accepts a transfer to it. */
const sampleAccount = { account_owner: 'Cimaise', iban: 'XX00000000000000000000', bic: null };

/** Made when first asked for. */
export async function transferReferenceOf(context: Context, memberId: string): Promise<string> {
  const { db, random } = context;
  const known = await db
    .selectFrom('transfer_references')
    .select('reference')
    .where('member_id', '=', memberId)
    .executeTakeFirst();
  if (known) return known.reference;
  await db
    .insertInto('transfer_references')
    .values({ member_id: memberId, reference: newTransferReference(random) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return transferReferenceOf(context, memberId);
}

export async function fundingFor(context: Context, member: Member): Promise<Funding | null> {
  const sample = context.config.practice || (await readIdentity(context)).play_money === 1;
  const { bank_holder, bank_iban, bank_bic } = await readSettings(context);
  const real = bank_holder && bank_iban && { account_owner: bank_holder, iban: bank_iban, bic: bank_bic };
  const account = sample ? sampleAccount : real;
  if (!account) return null;
  const transfer_reference = await transferReferenceOf(context, member.id);
  return { ...account, transfer_reference, curr: member.currency, sample };
}

export interface IncomingTransfer {
  readonly transferReference: string;
  /** The bank's own identifier of the transfer. */
  readonly bankReference: string;
  readonly cents: number;
  /** When given, it must be the wallet's. */
  readonly currency?: Currency | undefined;
}

export interface Credit {
  readonly reference: string;
  readonly email: string;
  readonly amount: Money;
  /** It had been credited before, and nothing moved. */
  readonly repeated: boolean;
}

async function lockPayee(tx: Transaction, typed: string): Promise<Member> {
  const reference = readTransferReference(typed);
  if (!reference) throw new OperatorError(`${typed} is not a transfer reference. Check each character.`);
  const payee = await tx.db
    .selectFrom('transfer_references')
    .select('member_id')
    .where('reference', '=', reference)
    .executeTakeFirst();
  if (!payee) throw new OperatorError(`No member has the transfer reference ${reference}.`);
  return lockMember(tx, payee.member_id);
}

/** Credits a transfer that has reached the operator's bank, once for each bank reference. */
export async function creditTransfer(tx: Transaction, transfer: IncomingTransfer): Promise<Credit> {
  const bank_reference = field.reference.safeParse(transfer.bankReference).data?.replaceAll(/\s/g, '');
  if (!bank_reference)
    throw new OperatorError(`The bank reference must have 1 to ${field.MAX_TEXT_LENGTH} characters.`);
  if (transfer.cents <= 0) throw new OperatorError('The amount must be above zero.');
  const { id, email, currency } = await lockPayee(tx, transfer.transferReference);
  if ((transfer.currency ?? currency) !== currency)
    throw new OperatorError(
      `The wallet of ${email} is in ${isoCode(currency)}. Give the amount in that currency.`,
    );
  const amount = money(transfer.cents, currency);

  const find = tx.db
    .selectFrom('bank_credits')
    .innerJoin('members', 'members.id', 'member_id')
    .select(['reference', 'member_id', 'amount', 'email', 'currency'])
    .where('bank_reference', '=', bank_reference);
  let earlier = await find.executeTakeFirst();
  if (earlier?.member_id === id && earlier.amount === amount.cents)
    return { reference: earlier.reference, email, amount, repeated: true };
  if (!earlier) {
    const reference = await deposit(tx, id, amount, platform.bank);
    const claimed = await tx.db
      .insertInto('bank_credits')
      .values({ bank_reference, reference, member_id: id, amount: amount.cents })
      .onConflict((conflict) => conflict.doNothing())
      .returning('reference')
      .executeTakeFirst();
    if (claimed) return { reference, email, amount, repeated: false };
    // It has just been credited to another member. Throwing undoes this deposit.
    earlier = await find.executeTakeFirstOrThrow();
  }
  const credited = formatMoney(money(earlier.amount, earlier.currency), 'en');
  throw new OperatorError(`${bank_reference} was already credited, as ${credited} to ${earlier.email}.`);
}
