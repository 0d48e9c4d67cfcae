import { available, ISSUER, platform } from '#server/ledger/accounts.ts';
import { balanceOf, moveParts, type Transfer } from '#server/ledger/ledger.ts';
import { endAlertsOn } from '#server/market/alerts/changes.ts';
import { requireActive } from '#server/market/catalogue/life.ts';
import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { cancelGiftsIn } from '#server/market/gifts/closing.ts';
import { requireProceedsFree } from '#server/market/primary/proceeds.ts';
import { closeOrder } from '#server/market/trading/closing.ts';
import { release } from '#server/market/trading/release.ts';
import { lockReservation } from '#server/market/trading/reservations.ts';
import type { OrderRecord } from '#server/market/trading/tables.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import type { EndOfLife } from '#shared/parts.ts';

function openOrders({ db }: Context, paintingId: string) {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('painting_id', '=', paintingId)
    .where('state', '=', 'OPEN');
}

/** A card that is charged all the same has bought nothing, and is refunded like any late payment. */
export async function releaseReservations(tx: Transaction, paintingId: string): Promise<void> {
  const reserved = await tx.db
    .selectFrom('purchases')
    .select(['reference', 'member_id'])
    .where('state', '=', 'RESERVED')
    .where('painting_id', '=', paintingId)
    .orderBy('member_id')
    .execute();
  for (const { reference, member_id } of reserved)
    await release(tx, await lockReservation(tx, member_id, reference));
}

/**
 * Ends a painting's life for good, and with it every reservation, gift and alert, the issuer's ask and any halt. No part changes hands
 * from then on. Members' orders can no longer fill, but may be many: the caller's steps use `cancelOrdersOf`.
 */
export async function endLife(tx: Transaction, paintingId: string, life: EndOfLife): Promise<PaintingRecord> {
  const before = await lockPainting(tx, paintingId);
  requireActive(before);
  if (life !== 'refunded') requireProceedsFree(before);
  const painting = await tx.db
    .updateTable('paintings')
    .set({ life, life_ended_at: tx.clock.now(), halt_reason: null })
    .where('id', '=', paintingId)
    .returningAll()
    .executeTakeFirstOrThrow();
  await releaseReservations(tx, paintingId);
  await cancelGiftsIn(tx, paintingId);
  await endAlertsOn(tx, painting);
  for (const ask of await openOrders(tx, paintingId).where('member_id', 'is', null).execute())
    await closeOrder(tx, ask, 'CANCELLED');
  await recordEvent(tx, { kind: 'painting', painting_id: paintingId });
  return painting;
}

/** Frees what these members' orders hold. The painting and the members are locked. */
export async function cancelOrdersOf(
  tx: Transaction,
  paintingId: string,
  memberIds: readonly string[],
): Promise<OrderRecord[]> {
  const orders = await openOrders(tx, paintingId).where('member_id', 'in', memberIds).execute();
  for (const order of orders) await closeOrder(tx, order, 'CANCELLED');
  return orders;
}

/** For the entry that follows `endLife`. */
export async function retireIssuerParts(tx: Transaction, paintingId: string): Promise<Transfer> {
  const { available: parts } = await balanceOf(tx, ISSUER, paintingId);
  return moveParts(paintingId, parts, available(ISSUER), platform.retired);
}
