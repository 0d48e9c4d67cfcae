import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { Market } from '#shared/parts.ts';
import type { PaintingRecord } from './paintings.ts';

/**
 * Records or corrects a locked painting's valuation of one day. The latest is the reference price of a resale that
 * has seen no trade; a primary sale keeps its fixed price.
 */
export async function recordValuation(
  tx: Transaction,
  { id, trade_count, market }: PaintingRecord,
  day: string,
  part_price: number,
): Promise<void> {
  await tx.db
    .insertInto('valuations')
    .values({ painting_id: id, day, part_price })
    .onConflict((conflict) => conflict.columns(['painting_id', 'day']).doUpdateSet({ part_price }))
    .execute();
  if (trade_count === 0 && market === Market.resale) {
    const latest = tx.db
      .selectFrom('valuations')
      .select('part_price')
      .where('painting_id', '=', id)
      .orderBy('day', 'desc')
      .limit(1);
    await tx.db.updateTable('paintings').set({ reference_price: latest }).where('id', '=', id).execute();
  }
  await recordEvent(tx, { kind: 'painting', painting_id: id });
}
