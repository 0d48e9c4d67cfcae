import { ISSUER } from '#server/ledger/accounts.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { tellBuyers } from '#server/market/primary/news.ts';
import { isPastDeadline } from '#server/market/primary/terms.ts';
import { closeSale } from '#server/market/trading/interventions.ts';
import { RESERVATION_MS } from '#server/market/trading/reservations.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { Market } from '#shared/parts.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { releaseReservations } from './ending.ts';
import { cancelSale } from './refunds.ts';

/** A reservation made in time runs its course, and a silent provider is waited for a little longer. */
export const LONGEST_WAIT_MS = RESERVATION_MS + 5 * MINUTE_MS;

/** Ends a sale whose deadline has passed, once no reservation can change its outcome. */
export async function endSaleIfDue(tx: Transaction, paintingId: string): Promise<void> {
  const painting = await lockPainting(tx, paintingId);
  if (painting.life !== 'active' || !isPastDeadline(tx, painting)) return;
  const { held: reserved } = await balanceOf(tx, ISSUER, paintingId);
  if (reserved > 0 && tx.clock.now() < (painting.sale_deadline ?? 0) + LONGEST_WAIT_MS) return;
  if (painting.proceeds_held) return cancelSale(tx, paintingId, null);
  // A halt may be about a wrong price, at which the issuer must not list its parts.
  if (painting.halt_reason !== null) return;
  await releaseReservations(tx, paintingId);
  await closeSale(tx, paintingId);
  await tellBuyers(tx, paintingId, 'closed');
}

function overdueSales({ db, clock }: Context) {
  return db
    .selectFrom('paintings')
    .select('id')
    .where('sale_deadline', '<=', clock.now())
    .where('market', '=', Market.primary)
    .where('life', '=', 'active');
}

export async function endDueSales(context: Context): Promise<void> {
  for (const { id } of await overdueSales(context).execute())
    await transact(context, (tx) => endSaleIfDue(tx, id));
}

export async function countHaltedPastDeadline(context: Context): Promise<number> {
  return (await overdueSales(context).where('halt_reason', 'is not', null).execute()).length;
}
