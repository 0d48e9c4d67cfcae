import { ISSUER, platform } from '#server/ledger/accounts.ts';
import { balanceOf, pay, post, type Transfer } from '#server/ledger/ledger.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { shareWithConsignor } from '../consignments/earnings.ts';
import { tellBuyers } from './news.ts';
import { paidByCurrency, type Paid } from './payments.ts';

/** Held money is owed to its buyers in their own currency, so it converts at their purchases' rates or not at all. */
export async function movePayments(
  tx: Transaction,
  { currency: listing }: PaintingRecord,
  payments: readonly Paid[],
  to: 'buyers' | 'house',
): Promise<void> {
  const toHouse = payments.flatMap(({ currency, amount, fee, total }) =>
    pay(money(total, currency), platform.heldProceeds, [
      [money(amount, listing), platform.proceeds],
      [money(fee, listing), platform.fees],
    ]),
  );
  if (toHouse.length === 0) return;
  const backwards = (transfer: Transfer): Transfer => ({ ...transfer, from: transfer.to, to: transfer.from });
  await post(tx, {
    reference: newReference(tx.random, 'MIN'),
    step: 'post',
    kind: to === 'house' ? 'proceeds-released' : 'proceeds-held',
    transfers: to === 'house' ? toHouse : toHouse.map(backwards),
  });
}

function sumOf(payments: readonly Paid[], figure: 'parts' | 'amount'): number {
  return payments.reduce((sum, payment) => sum + payment[figure], 0);
}

async function setHeld({ db }: Transaction, { id }: PaintingRecord, proceeds_held: 0 | 1): Promise<void> {
  await db.updateTable('paintings').set({ proceeds_held }).where('id', '=', id).execute();
}

/** Makes all that a locked painting's sale has taken its buyers' again: the house and any consignor give it up. */
export async function holdProceeds(tx: Transaction, painting: PaintingRecord): Promise<void> {
  if (painting.proceeds_held) return;
  const payments = await paidByCurrency(tx, painting.id);
  await setHeld(tx, painting, 1);
  await movePayments(tx, painting, payments, 'buyers');
  // Only sales bear a commission, and each was rounded by itself.
  const { commission } = await tx.db
    .selectFrom('consignor_lines')
    .select(({ fn }) => fn.sum<number | null>('commission').as('commission'))
    .where('painting_id', '=', painting.id)
    .executeTakeFirstOrThrow();
  await shareWithConsignor(tx, painting.id, {
    kind: 'owed to buyers',
    reference: null,
    currency: painting.currency,
    parts: 0 - sumOf(payments, 'parts'),
    gross: 0 - sumOf(payments, 'amount'),
    commission: 0 - (commission ?? 0),
  });
}

/** Reserved parts are not sold yet. */
export async function partsSold(context: Context, { id, total_parts }: PaintingRecord): Promise<number> {
  const { available, held } = await balanceOf(context, ISSUER, id);
  return total_parts - available - held;
}

/** Holds a purchase's money for its buyer, or releases the whole sale's if that purchase reaches the minimum. */
export async function holdUntilMinimum(tx: Transaction, painting: PaintingRecord, paid: Paid): Promise<void> {
  await movePayments(tx, painting, [paid], 'buyers');
  // A painting that has sold nothing can still be corrected to fewer parts than its minimum.
  const minimum = Math.min(painting.sale_minimum ?? 0, painting.total_parts);
  if ((await partsSold(tx, painting)) < minimum) return;
  const payments = await paidByCurrency(tx, painting.id);
  await setHeld(tx, painting, 0);
  await movePayments(tx, painting, payments, 'house');
  await shareWithConsignor(tx, painting.id, {
    kind: 'minimum reached',
    reference: null,
    currency: painting.currency,
    parts: sumOf(payments, 'parts'),
    gross: sumOf(payments, 'amount'),
  });
  await tellBuyers(tx, painting.id, 'reached');
}

/** While its buyers are promised their money back, a sale can only reach its minimum or be refunded. */
export function requireProceedsFree({ number, proceeds_held }: PaintingRecord): void {
  if (!proceeds_held) return;
  throw new OperatorError({
    en: `The sale of ${symbolOf(number)} has not reached its minimum, so its money is still the buyers’. Let it run, or abandon it and refund them.`,
    fr: `La vente de ${symbolOf(number)} n’a pas atteint son minimum\u00a0: son produit appartient encore aux acheteurs. Laissez-la courir, ou abandonnez-la et remboursez-les.`,
  });
}
