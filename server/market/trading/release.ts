import { available, held, ISSUER } from '#server/ledger/accounts.ts';
import { moveParts, post } from '#server/ledger/ledger.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import type { Purchase } from '#shared/contract/buying.ts';
import { rematch } from './matching.ts';
import { shiftParts } from './orders.ts';
import { close, holds, lockReservation, toPurchase, type LockedReservation } from './reservations.ts';
import { listIssuerParts } from './selling.ts';
import type { OrderRecord } from './tables.ts';

/** Gives back what a reservation holds. One that has already ended is returned as it is. */
export async function release(tx: Transaction, reservation: LockedReservation): Promise<Purchase> {
  const { purchase, fills } = reservation;
  if (purchase.state !== 'RESERVED') return toPurchase(reservation);
  const transfers = holds(purchase).map(({ from, to, ...moved }) => ({ ...moved, from: to, to: from }));
  const returned: OrderRecord[] = [];
  for (const { ask, parts } of fills) {
    if (!ask) continue;
    // An ask returns to the book in its old place, unless its seller cancelled it meanwhile.
    const seller = ask.member_id ?? ISSUER;
    const unpinned = await shiftParts(
      tx,
      ask,
      parts,
      'pinned_parts',
      ask.state === 'OPEN' ? 'open_parts' : null,
    );
    if (ask.state === 'OPEN') returned.push(unpinned);
    else transfers.push(moveParts(ask.painting_id, parts, held(seller), available(seller)));
  }
  if (transfers.length > 0)
    await post(tx, { reference: purchase.reference, step: 'close', kind: 'release', transfers });
  // The issuer's ask was cancelled as trading resumed, and its parts stay for sale.
  if (fills.some(({ ask }) => ask?.member_id === null && ask.state !== 'OPEN'))
    await listIssuerParts(tx, reservation.painting);
  await rematch(tx, reservation, returned, reservation.bids);
  return close(tx, reservation, purchase.expires_at <= tx.clock.now() ? 'EXPIRED' : 'CANCELLED');
}

export async function expireReservations(context: Context): Promise<void> {
  const due = await context.db
    .selectFrom('purchases')
    .select(['reference', 'member_id'])
    .where('state', '=', 'RESERVED')
    .where('expires_at', '<=', context.clock.now())
    // Those with a payment end only once their provider has been asked.
    .where((row) =>
      row.not(
        row.exists(row.selectFrom('payments').select('purchase').whereRef('purchase', '=', 'reference')),
      ),
    )
    .orderBy('expires_at')
    .execute();
  for (const { reference, member_id } of due) {
    await transact(context, async (tx) => release(tx, await lockReservation(tx, member_id, reference)));
  }
}
