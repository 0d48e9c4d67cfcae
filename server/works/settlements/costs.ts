import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { openPayout } from '#server/money/withdrawals/payouts.ts';
import type { PayoutRecord } from '#server/money/withdrawals/tables.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import { money } from '#shared/money/money.ts';
import { costsWithPayouts } from './reading.ts';

/** Sets one of a settlement's costs aside for the next batch. It is owed again if that payout is rejected or comes back. */
export async function payCost(tx: Transaction, id: number, bank: BankRecord): Promise<PayoutRecord> {
  const find = costsWithPayouts(tx).where('settlement_costs.id', '=', id);
  const known = await find.executeTakeFirst();
  if (!known)
    throw new OperatorError({ en: `There is no cost ${id}.`, fr: `Il n’y a pas de frais nº ${id}.` });
  await lockPainting(tx, known.painting_id);
  const { payout, amount, currency } = await find.executeTakeFirstOrThrow();
  if (payout !== null)
    throw new OperatorError({
      en: `Cost ${id} already has its payout, ${payout}.`,
      fr: `Les frais nº ${id} ont déjà leur versement, ${payout}.`,
    });
  return openPayout(tx, { cost: id }, money(amount, currency), bank);
}
