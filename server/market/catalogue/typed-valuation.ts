import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { MAX_CENTS, money, type Money } from '#shared/money/money.ts';
import { HOUR_MS, utcDay } from '#shared/time.ts';
import { lockPainting } from './paintings.ts';
import { recordValuation } from './valuations.ts';

/** Checks and records an operator's valuation of one part, and returns the one that it corrects. */
export async function enterValuation(
  tx: Transaction,
  paintingId: string,
  day: string,
  partCents: number,
): Promise<Money | null> {
  // It is already tomorrow somewhere.
  if (day > utcDay(tx.clock.now() + 14 * HOUR_MS)) throw new OperatorError(`${day} is in the future.`);
  if (day < '1900') throw new OperatorError(`${day} is before 1900.`);
  const painting = await lockPainting(tx, paintingId);
  const { currency, total_parts } = painting;
  if (partCents < 1) throw new OperatorError('A part must be worth at least 0.01.');
  if (partCents * total_parts > MAX_CENTS)
    throw new OperatorError('That is more than a painting can be worth.');
  const before = await tx.db
    .selectFrom('valuations')
    .select('part_price')
    .where('painting_id', '=', paintingId)
    .where('day', '=', day)
    .executeTakeFirst();
  if (before?.part_price !== partCents) await recordValuation(tx, painting, day, partCents);
  return before ? money(before.part_price, currency) : null;
}
