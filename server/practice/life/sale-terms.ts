import { ISSUER } from '#server/ledger/accounts.ts';
import { setSaleTerms } from '#server/market/primary/terms.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { openSale } from '#server/market/trading/interventions.ts';
import { lockReservation, reserve } from '#server/market/trading/reservations.ts';
import { manualClock } from '#server/platform/clock.ts';
import { readSettings } from '#server/platform/settings.ts';
import { takeStep } from '#server/platform/tasks/tasks.ts';
import { endSaleIfDue } from '#server/works/life/deadlines.ts';
import { refundReference, saleRefund } from '#server/works/life/refunds.ts';
import { Market, percentSold } from '#shared/parts.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { media } from '../art/artists/media.ts';
import { addNewWork } from './new-work.ts';
import type { PracticeStep } from './step.ts';

const artist = { name: 'Anselm Quadrivert', style: 'hard-edge' } as const;

const unsoldWork = {
  title: { en: 'Rooms to Let', fr: 'Chambres à louer' },
  description: {
    en: 'A later look at the grid of arcs and diagonals, with its rooms furnished anew.',
    fr: 'Un retour tardif à la grille d’arcs et de diagonales, dont les pièces sont meublées autrement.',
  },
  medium: media.panel,
  year: 1989,
  widthMm: 400,
  heightMm: 400,
  seed: 2424,
};

/** A sale that reached 21% of its parts, for a minimum of 60%. */
export const failedSale: PracticeStep = {
  name: 'failed sale',
  async run(today) {
    const { simulation, halt_reason } = await readSettings(today);
    if (!simulation || halt_reason !== null) return;
    const clock = manualClock(today.clock.now() - 45 * DAY_MS);
    const tx = { ...today, clock };
    const painting = await addNewWork(tx, artist, unsoldWork);
    if (!painting) return;
    const lastDay = utcDay(clock.now() + 30 * DAY_MS);
    await openSale(tx, painting.id);
    await setSaleTerms(tx, painting.id, { deadline: lastDay, minimum: 60 });
    const buyers = await tx.db
      .selectFrom('members')
      .innerJoin('balances', (join) => join.onRef('owner', '=', 'id').onRef('asset', '=', 'currency'))
      .select('id')
      .where('id', 'in', simulation.traders)
      .where('currency', '=', painting.currency)
      .where('available', '>', painting.total_parts * painting.issue_price)
      .where('disabled_at', 'is', null)
      .where('frozen_reason', 'is', null)
      .orderBy('email')
      .limit(3)
      .execute();
    const total_part = Math.floor(painting.total_parts * 0.07);
    for (const { id } of buyers) {
      clock.advance(6 * DAY_MS);
      const order = { painting_id: painting.id, total_part, payment_method: 'smart_amount' } as const;
      const { purchase } = await reserve(tx, id, order);
      await completePurchase(tx, await lockReservation(tx, id, purchase.reference));
    }
    clock.set(Date.parse(lastDay) + DAY_MS);
    await endSaleIfDue(tx, painting.id);
    while (await takeStep(tx, saleRefund, refundReference(painting)));
  },
};

/** Gives terms to a running sale in which only simulated collectors have bought. One purchase can reach its minimum. */
export const saleWithDeadline: PracticeStep = {
  name: 'sale with a deadline',
  async run(tx) {
    const { db, clock } = tx;
    const { simulation } = await readSettings(tx);
    if (!simulation) return;
    const othersHold = db
      .selectFrom('balances')
      .select('asset')
      .where('owner', 'not in', [ISSUER, ...simulation.traders]);
    const sale = await db
      .selectFrom('paintings')
      .innerJoin('balances', (join) => join.onRef('asset', '=', 'id').on('owner', '=', ISSUER))
      .select(['id', 'total_parts', 'available'])
      .where('market', '=', Market.primary)
      .where('life', '=', 'active')
      .where('halt_reason', 'is', null)
      .where('sale_deadline', 'is', null)
      .where('id', 'not in', othersHold)
      .where('id', 'not in', db.selectFrom('consignments').select('painting_id'))
      .orderBy('number', 'desc')
      .executeTakeFirst();
    if (!sale) return;
    const minimum = Math.min(100, percentSold(sale.total_parts - sale.available, sale.total_parts) + 2);
    await setSaleTerms(tx, sale.id, { deadline: utcDay(clock.now() + 60 * DAY_MS), minimum });
  },
};
