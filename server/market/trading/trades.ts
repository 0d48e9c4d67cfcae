import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { fireAlerts } from '../alerts/firing.ts';
import { addToCandles } from '../candles/candles.ts';
import type { TradeRecord } from './tables.ts';

/** Records a trade on a locked painting. The caller updates the mark after its last one. */
export async function recordTrade(tx: Transaction, terms: Omit<TradeRecord, 'seq' | 'at'>): Promise<void> {
  const { painting_id, price } = terms;
  const { seq, has_alerts } = await tx.db
    .updateTable('paintings')
    .set((painting) => ({ last_price: price, trade_count: painting('trade_count', '+', 1) }))
    .where('id', '=', painting_id)
    .returning(['trade_count as seq', 'has_alerts'])
    .executeTakeFirstOrThrow();
  const trade = { ...terms, seq, at: tx.clock.now() };
  await tx.db.insertInto('trades').values(trade).execute();
  await addToCandles(tx, trade);
  if (has_alerts) await fireAlerts(tx, painting_id);
  await recordEvent(tx, { kind: 'trade', painting_id, number: seq });
}
