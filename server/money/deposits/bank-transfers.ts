import { platform } from '#server/ledger/accounts.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Funding } from '#shared/contract/withdrawals.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { collectDebt } from '../debts.ts';
import { alreadyFunded, standingFund } from '../house/funding.ts';
import { latestCredit, readBankReference } from './credits.ts';
import { deposit } from './deposit.ts';
import { checkEnteredAmount } from './entered-amount.ts';
import { readTransferReference, transferReferenceOf } from './transfer-reference.ts';

/** XX is no country, so no bank accepts a transfer to it. */
const sampleAccount = { account_owner: 'Cimaise', iban: 'XX00000000000000000000', bic: null };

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
  /** It must be in the wallet's currency. */
  readonly amount: Money;
}

export interface Credit {
  readonly reference: string;
  readonly email: string;
  /** It had been credited before, and nothing moved. */
  readonly repeated: boolean;
}

/** The member whose transfer reference this is. */
export async function lockPayee(tx: Transaction, typed: string): Promise<Member> {
  const reference = readTransferReference(typed);
  if (!reference)
    throw new OperatorError({
      en: `${typed} is not a transfer reference. Check each character.`,
      fr: `${typed} n’est pas une référence de virement. Vérifiez chaque caractère.`,
    });
  const payee = await tx.db
    .selectFrom('transfer_references')
    .select('member_id')
    .where('reference', '=', reference)
    .executeTakeFirst();
  if (!payee)
    throw new OperatorError({
      en: `No member has the transfer reference ${reference}.`,
      fr: `Aucun membre n’a la référence de virement ${reference}.`,
    });
  return lockMember(tx, payee.member_id);
}

/** Credits a transfer that has reached the operator's bank: once for each bank reference, unless that was reversed. */
export async function creditTransfer(tx: Transaction, transfer: IncomingTransfer): Promise<Credit> {
  const { amount } = transfer;
  const bank_reference = readBankReference(transfer.bankReference);
  if (amount.cents <= 0)
    throw new OperatorError({
      en: 'The amount must be above zero.',
      fr: 'Le montant doit être supérieur à zéro.',
    });
  const member = await lockPayee(tx, transfer.transferReference);
  const { id, email } = member;

  const earlier = await latestCredit(tx, bank_reference);
  if (earlier?.reversal === null) {
    const credited = money(earlier.amount, earlier.currency);
    if (earlier.member_id === id && credited.cents === amount.cents && credited.currency === amount.currency)
      return { reference: earlier.reference, email, repeated: true };
    throw new OperatorError({
      en: `${bank_reference} was already credited, as ${formatMoney(credited, 'en')} to ${earlier.email}. If that was a mistake, use "deposits reverse".`,
      fr: `${bank_reference} a déjà été crédité : ${formatMoney(credited, 'fr')} à ${earlier.email}. Si c’est une erreur, annulez ce dépôt.`,
    });
  }
  const fund = await standingFund(tx, bank_reference);
  if (fund) throw alreadyFunded(fund);
  await checkEnteredAmount(tx, member, amount);
  const reference = await deposit(tx, id, amount, platform.bank);
  const attempt = (earlier?.attempt ?? 0) + 1;
  const claimed = await tx.db
    .insertInto('bank_credits')
    .values({ bank_reference, attempt, reference, member_id: id, amount: amount.cents })
    .onConflict((conflict) => conflict.doNothing())
    .returning('reference')
    .executeTakeFirst();
  // Throwing undoes this deposit.
  if (!claimed)
    throw new OperatorError({
      en: `${bank_reference} has just been credited to another member.`,
      fr: `${bank_reference} vient d’être crédité à un autre membre.`,
    });
  await collectDebt(tx, id);
  return { reference, email, repeated: false };
}
