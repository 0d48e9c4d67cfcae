import { sql } from 'kysely';
import { addToCandles } from '../candles/candles.ts';
import { preparedRow, preparedWrite } from '../database/prepared.ts';
import { recordEvent } from '../events/log.ts';
import type { Transaction } from '../platform/context.ts';
import type { TradeRecord } from './tables.ts';

const countTrade = preparedRow((db, { id, price }: { id: string; price: number }) =>
  db
    .updateTable('paintings')
    .set({ reference_price: price, trade_count: sql`trade_count + 1` })
    .where('id', '=', id)
    .returning('trade_count'),
);

const insertTrade = preparedWrite((db, trade: TradeRecord) => db.insertInto('trades').values(trade));

/** Records a trade on a locked painting, and moves its reference price. */
export async function recordTrade(tx: Transaction, terms: Omit<TradeRecord, 'seq' | 'at'>): Promise<void> {
  const { painting_id, price } = terms;
  const { trade_count: seq } = await countTrade(tx.db, { id: painting_id, price });
  const trade = { ...terms, seq, at: tx.clock.now() };
  await insertTrade(tx.db, trade);
  await addToCandles(tx, trade);
  await recordEvent(tx, { kind: 'trade', painting_id, number: seq });
}
