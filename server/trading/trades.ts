import { sql } from 'kysely';
import { utcDay } from '#shared/time.ts';
import { addToCandle } from '../candles/candles.ts';
import { recordEvent } from '../events/log.ts';
import type { Transaction } from '../platform/context.ts';
import type { TradeRecord } from './tables.ts';

/** Records a trade on a locked painting, and moves its reference price. */
export async function recordTrade(tx: Transaction, trade: Omit<TradeRecord, 'seq' | 'at'>): Promise<void> {
  const { db, clock } = tx;
  const { painting_id, price } = trade;
  const at = clock.now();
  const { trade_count: seq } = await db
    .updateTable('paintings')
    .set({ reference_price: price, trade_count: sql`trade_count + 1` })
    .where('id', '=', painting_id)
    .returning('trade_count')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('trades')
    .values({ ...trade, seq, at })
    .execute();
  await addToCandle(tx, { ...trade, seq, at });
  await recordEvent(tx, { kind: 'trade', painting_id, number: seq });
  await db
    .insertInto('monthly_prices')
    .values({ painting_id, month: utcDay(at).slice(0, 7), trade_seq: seq, price })
    .onConflict((conflict) =>
      conflict.columns(['painting_id', 'month']).doUpdateSet({ trade_seq: seq, price }),
    )
    .execute();
}
