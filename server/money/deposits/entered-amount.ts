import { balanceOf } from '#server/ledger/ledger.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { formatMoney } from '#shared/money/format.ts';
import { isoCode, money, type Money } from '#shared/money/money.ts';
import { MAX_AMOUNT_CENTS, MAX_WALLET_CENTS } from '#shared/rules/amounts.ts';

/** Checks an amount that an operator adds to a locked member's wallet or, if it is negative, takes from it. */
export async function checkEnteredAmount(tx: Transaction, member: Member, amount: Money): Promise<void> {
  const { id, email, currency, owed } = member;
  const shown = (cents: number): string => formatMoney(money(cents, currency), 'en');
  if (amount.currency !== currency)
    throw new OperatorError(
      `The wallet of ${email} is in ${isoCode(currency)}. Give the amount in that currency.`,
    );
  if (amount.cents === 0) throw new OperatorError('The amount must not be zero.');
  if (Math.abs(amount.cents) > MAX_AMOUNT_CENTS)
    throw new OperatorError(`An amount is at most ${shown(MAX_AMOUNT_CENTS)}.`);
  if (amount.cents < 0) {
    if (owed - amount.cents <= MAX_WALLET_CENTS) return;
    throw new OperatorError(
      `A debt is at most ${shown(MAX_WALLET_CENTS)}, and ${email} already owes ${shown(owed)}.`,
    );
  }
  const { available, held } = await balanceOf(tx, id, currency);
  if (available + held + amount.cents > MAX_WALLET_CENTS)
    throw new OperatorError(
      `A wallet is credited up to ${shown(MAX_WALLET_CENTS)}, and that of ${email} already holds ${shown(available + held)}.`,
    );
}
