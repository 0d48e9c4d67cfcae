import { sql, type RawBuilder } from 'kysely';
import { ISSUER } from '#server/ledger/accounts.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { isReached } from '#shared/alerts/alerts.ts';
import { saleKinds } from '#shared/alerts/kinds.ts';
import { findPainting, type PaintingRecord } from '../catalogue/paintings.ts';

/** Written out as the partial index has it. */
export const isWaiting = sql<boolean>`state = 'WAITING'`;

export function recordAlertEvent(tx: Transaction, member_id: string): Promise<void> {
  return recordEvent(tx, { kind: 'alerts', member_id });
}

/** After a locked painting's waiting alerts have changed. */
export async function updateHasAlerts({ db }: Transaction, paintingId: string): Promise<void> {
  const waiting = db.selectFrom('alerts').select('id').where('painting_id', '=', paintingId).where(isWaiting);
  const has_alerts = (await waiting.limit(1).executeTakeFirst()) ? 1 : 0;
  await db.updateTable('paintings').set({ has_alerts }).where('id', '=', paintingId).execute();
}

/** The price that an alert follows. Until a painting's first trade, its mark stands in for the last. */
function followedPrice({ priced, mark, last_price }: PaintingRecord): RawBuilder<number | null> {
  const [marked, last] = priced ? [mark, last_price ?? mark] : [null, null];
  return sql`(case follows when 'mark' then cast(${marked} as bigint) when 'last' then cast(${last} as bigint) end)`;
}

/**
 * Fires the alerts that a locked painting now meets, and returns their ids. Call it wherever a price or a sale moves,
 * if the painting `has_alerts`. It locks no member: the job in `mail.ts` writes to them.
 */
export async function fireAlerts(tx: Transaction, paintingId: string): Promise<string[]> {
  const painting = await findPainting(tx, paintingId);
  const { market, total_parts: total_part, trade_count } = painting;
  const unsold = await balanceOf(tx, ISSUER, paintingId);
  const sale = { market, total_part, sold_out_part: total_part - unsold.available - unsold.held };
  const price = followedPrice(painting);
  const fired = await tx.db
    .updateTable('alerts')
    .set({ state: 'FIRED', fired_at: tx.clock.now(), ended_at_trade: trade_count, price, mail_due: 1 })
    .where('painting_id', '=', paintingId)
    .where(isWaiting)
    .where((alert) =>
      alert.or([
        alert.and([alert('kind', '=', 'above'), alert('threshold', '<=', price)]),
        alert.and([alert('kind', '=', 'below'), alert('threshold', '>=', price)]),
        ...saleKinds.filter((kind) => isReached(kind, sale)).map((kind) => alert('kind', '=', kind)),
      ]),
    )
    .returning(['id', 'member_id'])
    .execute();
  for (const { member_id } of fired) await recordAlertEvent(tx, member_id);
  if (fired.length > 0) await updateHasAlerts(tx, paintingId);
  return fired.map(({ id }) => id);
}
