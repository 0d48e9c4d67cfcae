import { addToCandles } from '../candles/candles.ts';
import { lockPainting } from '../catalogue/paintings.ts';
import { preparedWrite } from '../database/prepared.ts';
import { recordEvent } from '../events/log.ts';
import type { Transaction } from '../platform/context.ts';
import type { TradeRecord } from './tables.ts';

const countTrade = preparedWrite(
  (db, { painting_id, price, seq }: Pick<TradeRecord, 'painting_id' | 'price' | 'seq'>) =>
    db
      .updateTable('paintings')
      .set({ reference_price: price, trade_count: seq })
      .where('id', '=', painting_id),
);

const insertTrade = preparedWrite((db, trade: TradeRecord) => db.insertInto('trades').values(trade));

/** Records a trade on a locked painting, and moves its reference price. */
export async function recordTrade(tx: Transaction, terms: Omit<TradeRecord, 'seq' | 'at'>): Promise<void> {
  const { painting_id, price } = terms;
  const seq = (tx.counts.get(painting_id) ?? (await lockPainting(tx, painting_id)).trade_count) + 1;
  tx.counts.set(painting_id, seq);
  await countTrade(tx.db, { painting_id, price, seq });
  const trade = { ...terms, seq, at: tx.clock.now() };
  await insertTrade(tx.db, trade);
  await addToCandles(tx, trade);
  await recordEvent(tx, { kind: 'trade', painting_id, number: seq });
}
