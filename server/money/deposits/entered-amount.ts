import { balanceOf } from '#server/ledger/ledger.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { formatMoney } from '#shared/money/format.ts';
import { isoCode, money, type Money } from '#shared/money/money.ts';
import { MAX_AMOUNT_CENTS, MAX_WALLET_CENTS } from '#shared/rules/amounts.ts';
import type { Language } from '#shared/text.ts';

/** Checks an amount that an operator adds to a locked member's wallet or, if it is negative, takes from it. */
export async function checkEnteredAmount(tx: Transaction, member: Member, amount: Money): Promise<void> {
  const { id, email, currency, owed } = member;
  const shown = (cents: number, language: Language = 'en'): string =>
    formatMoney(money(cents, currency), language);
  if (amount.currency !== currency)
    throw new OperatorError({
      en: `The wallet of ${email} is in ${isoCode(currency)}. Give the amount in that currency.`,
      fr: `Le porte-monnaie de ${email} est en ${isoCode(currency)}. Indiquez le montant dans cette devise.`,
    });
  if (amount.cents === 0)
    throw new OperatorError({ en: 'The amount must not be zero.', fr: 'Le montant ne doit pas être nul.' });
  if (Math.abs(amount.cents) > MAX_AMOUNT_CENTS)
    throw new OperatorError({
      en: `An amount is at most ${shown(MAX_AMOUNT_CENTS)}.`,
      fr: `Un montant est d’au plus ${shown(MAX_AMOUNT_CENTS, 'fr')}.`,
    });
  if (amount.cents < 0) {
    if (owed - amount.cents <= MAX_WALLET_CENTS) return;
    throw new OperatorError({
      en: `A debt is at most ${shown(MAX_WALLET_CENTS)}, and ${email} already owes ${shown(owed)}.`,
      fr: `Une dette est d’au plus ${shown(MAX_WALLET_CENTS, 'fr')}, et ${email} doit déjà ${shown(owed, 'fr')}.`,
    });
  }
  const { available, held } = await balanceOf(tx, id, currency);
  if (available + held + amount.cents > MAX_WALLET_CENTS)
    throw new OperatorError({
      en: `A wallet is credited up to ${shown(MAX_WALLET_CENTS)}, and that of ${email} already holds ${shown(available + held)}.`,
      fr: `Un porte-monnaie est crédité jusqu’à ${shown(MAX_WALLET_CENTS, 'fr')}, et celui de ${email} contient déjà ${shown(available + held, 'fr')}.`,
    });
}
