import { failure, type Failure } from '../failures/failure.ts';
import { moneyText } from '../money/format.ts';
import { money, type Money } from '../money/money.ts';

const MIN_WITHDRAWAL_CENTS = 1_00;

/** Why an amount cannot be withdrawn from a wallet, if it cannot. The form and the server both ask. */
export function withdrawalFault(cents: number, wallet: Money): Failure | null {
  if (cents < MIN_WITHDRAWAL_CENTS)
    return failure('below_minimum', { amount: moneyText(money(MIN_WITHDRAWAL_CENTS, wallet.currency)) });
  return cents > wallet.cents ? failure('insufficient_funds') : null;
}

/** Enough of an IBAN to recognise it, for histories and messages. */
export function maskIban(iban: string): string {
  return `${iban.slice(0, 2)}•• •••• ${iban.slice(-4)}`;
}
