import { sql } from 'kysely';
import { transact } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { purchaseRow } from './books.ts';

const ROWS_PER_INSERT = 500;

/** Adds rows to a member's feed in bulk, without their ledger entries or events. */
export function addToFeed(market, member, rows) {
  return transact(market.context, async ({ db }) => {
    const { activity_count } = await db
      .updateTable('members')
      .set({ activity_count: sql`activity_count + ${rows.length}` })
      .where('id', '=', member.id)
      .returning('activity_count')
      .executeTakeFirstOrThrow();
    const records = rows.map((row, index) => ({
      kind: row.kind,
      status: row.status,
      painting_id: row.painting_id,
      market: row.market,
      payment_method: row.payment_method,
      quantity: row.quantity,
      parts_change: row.parts_change,
      rate: row.rate,
      note: row.note,
      member_id: member.id,
      seq: activity_count - rows.length + index + 1,
      at: row.t,
      reference: row.reference_id,
      part_price: row.part_price?.cents ?? null,
      listing_currency: row.part_price?.currency ?? null,
      fee: row.fee.cents,
      total: row.total_amount.cents,
      wallet_change: row.wallet_change.cents,
    }));
    for (let at = 0; at < records.length; at += ROWS_PER_INSERT) {
      await db
        .insertInto('activity')
        .values(records.slice(at, at + ROWS_PER_INSERT))
        .execute();
    }
  });
}

export function addDeposits(market, member, length) {
  const cent = money(1, 'EURO');
  const cash = { painting_id: null, part_price: null, quantity: 0, parts_change: 0 };
  const deposit = {
    ...cash,
    kind: 'DEPOSIT',
    t: market.clock.now(),
    total_amount: cent,
    wallet_change: cent,
  };
  return addToFeed(
    market,
    member,
    Array.from({ length }, (_, index) => purchaseRow(index + 1, deposit)),
  );
}
