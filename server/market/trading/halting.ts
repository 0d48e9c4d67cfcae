import { mailMembers, type Mail } from '#server/members/accounts/mail.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readReason } from '#server/platform/reason.ts';
import { readSettings, writeSettings } from '#server/platform/settings.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import type { TextParams } from '#shared/text.ts';
import { requireActive } from '../catalogue/life.ts';
import { setMark } from '../catalogue/marks.ts';
import { findPainting, lockPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { closeOrder, lockOrder } from './closing.ts';
import { OFFER_HALT, wordReason } from './halted.ts';
import { checkOperatorPrice, checkPrice } from './orders.ts';
import { release } from './release.ts';
import { lockReservation } from './reservations.ts';
import { listIssuerParts } from './selling.ts';
import type { OrderRecord } from './tables.ts';

const cancelledMail = {
  subject: { en: 'Your order on {title} was cancelled', fr: 'Votre ordre sur {title} a été annulé' },
  body: {
    en: 'Trading in {title} was halted: {reason}\n\nBefore it resumes, every order on its book is cancelled, including yours ({reference}). What it held is yours to use again.',
    fr: 'Les échanges sur {title} ont été suspendus\u00a0: {reason}\n\nAvant leur reprise, tous les ordres de son carnet sont annulés, dont le vôtre ({reference}). Ce qu’il bloquait est de nouveau disponible.',
  },
};

const repricedMail = {
  subject: { en: 'A new price for {title}', fr: 'Un nouveau prix pour {title}' },
  body: {
    en: 'Trading in {title} was halted: {reason}\n\nThe marketplace has set the price of a part to {price}, in place of {before}. Your parts are now valued at that price.',
    fr: 'Les échanges sur {title} ont été suspendus\u00a0: {reason}\n\nLa place de marché a fixé le prix d’une part à {price}, au lieu de {before}. Vos parts sont désormais valorisées à ce prix.',
  },
};

function mailAbout(painting: PaintingRecord, mail: Omit<Mail, 'params'>, values: TextParams): Mail {
  const params = {
    ...values,
    title: { en: painting.title_en, fr: painting.title_fr },
    reason: wordReason(painting.halt_reason ?? ''),
  };
  return { ...mail, params };
}

async function setHalt(
  tx: Transaction,
  paintingId: string | undefined,
  halt_reason: string | null,
): Promise<void> {
  if (paintingId === undefined) {
    await writeSettings(tx, { halt_reason });
    return recordEvent(tx, { kind: 'market' });
  }
  requireActive(await lockPainting(tx, paintingId));
  await tx.db.updateTable('paintings').set({ halt_reason }).where('id', '=', paintingId).execute();
  return recordEvent(tx, { kind: 'painting', painting_id: paintingId });
}

/** Stops trading in a painting, or in all. Members read the reason; halting again changes it. */
export function halt(tx: Transaction, paintingId: string | undefined, typedReason: string): Promise<void> {
  return setHalt(tx, paintingId, readReason(typedReason));
}

/** Orders stay on their books, and paintings that were halted by themselves stay so. */
export async function resumeMarket(tx: Transaction): Promise<void> {
  if ((await readSettings(tx)).halt_reason === null)
    throw new OperatorError({
      en: 'The market is not halted. To resume one painting, name it.',
      fr: 'Le marché n’est pas suspendu. Pour reprendre un seul tableau, désignez-le.',
    });
  await setHalt(tx, undefined, null);
}

/** A provider may have been paid already, so its reservations are only made due: it then has the last word. */
async function endReservations(context: Context, paintingId: string): Promise<void> {
  const reserved = await context.db
    .selectFrom('purchases')
    .select(['reference', 'member_id', 'payment_method'])
    .where('state', '=', 'RESERVED')
    .where('painting_id', '=', paintingId)
    .execute();
  for (const { reference, member_id, payment_method } of reserved) {
    await transact(context, async (tx) => {
      const reservation = await lockReservation(tx, member_id, reference);
      if (payment_method === 'smart_amount') await release(tx, reservation);
      else if (reservation.purchase.state === 'RESERVED')
        await tx.db
          .updateTable('purchases')
          .set({ expires_at: tx.clock.now() })
          .where('reference', '=', reference)
          .execute();
    });
  }
}

function openOrders({ db }: Context, paintingId: string, of: 'members' | 'issuer'): Promise<OrderRecord[]> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('painting_id', '=', paintingId)
    .where('state', '=', 'OPEN')
    .where('member_id', of === 'issuer' ? 'is' : 'is not', null)
    .execute();
}

async function cancelBeforeResuming(tx: Transaction, listed: OrderRecord): Promise<boolean> {
  const { painting, order } = await lockOrder(tx, listed);
  // Another process may have resumed trading since the order was listed, and it may then be a new one.
  if (order.state !== 'OPEN' || painting.halt_reason === null) return false;
  await closeOrder(tx, order, 'CANCELLED');
  await mailMembers(
    tx,
    [order.member_id ?? ''],
    mailAbout(painting, cancelledMail, { reference: order.reference }),
  );
  return true;
}

async function reprice(tx: Transaction, painting: PaintingRecord, cents: number): Promise<void> {
  await setMark(tx, painting, cents);
  const holders = tx.db
    .selectFrom('balances')
    .select('owner')
    .where('asset', '=', painting.id)
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]));
  const prices = {
    price: moneyText(money(cents, painting.currency)),
    before: moneyText(money(painting.mark, painting.currency)),
  };
  await mailMembers(tx, holders.$asScalar(), mailAbout(painting, repricedMail, prices));
}

/** The issuer's parts stay for sale, at the mark as it now stands. */
async function relistIssuerParts(tx: Transaction, paintingId: string): Promise<void> {
  for (const ask of await openOrders(tx, paintingId, 'issuer')) await closeOrder(tx, ask, 'CANCELLED');
  await listIssuerParts(tx, await findPainting(tx, paintingId));
}

function requireHalted({ halt_reason, number, life, offer }: PaintingRecord): void {
  requireActive({ life });
  if (offer !== null)
    throw new OperatorError({
      en: `${symbolOf(number)} is halted for the offer ${offer}. Trading resumes if that is refused or withdrawn.`,
      fr: `${symbolOf(number)} est suspendu pour l’offre ${offer}. Les échanges reprendront si elle est refusée ou retirée.`,
    });
  if (halt_reason === null)
    throw new OperatorError({
      en: `${symbolOf(number)} is not halted by itself. To change its price, halt it first.`,
      fr: `${symbolOf(number)} n’est pas suspendu à titre individuel. Pour changer son prix, suspendez-le d’abord.`,
    });
}

/** Refuses what `resumePainting` would, and returns how many orders of members it would cancel. */
export async function checkResumption(
  context: Context,
  painting: PaintingRecord,
  cents?: number,
): Promise<number> {
  requireHalted(painting);
  if (cents !== undefined) {
    checkOperatorPrice(painting, cents);
    if (painting.market === Market.resale) checkPrice(painting, money(cents, painting.currency));
  }
  return (await openOrders(context, painting.id, 'members')).length;
}

async function clearBook(context: Context, paintingId: string): Promise<number> {
  await endReservations(context, paintingId);
  let cancelled = 0;
  for (const order of await openOrders(context, paintingId, 'members'))
    cancelled += Number(await transact(context, (tx) => cancelBeforeResuming(tx, order)));
  return cancelled;
}

async function liftHalt(tx: Transaction, { id, market }: PaintingRecord): Promise<void> {
  if (market === Market.resale) await relistIssuerParts(tx, id);
  await setHalt(tx, id, null);
}

/** Resumes the paintings that only an offer had halted, once it is over. Any number of processes may do so at once. */
export async function resumeAfterOffers(context: Context): Promise<void> {
  const freed = await context.db
    .selectFrom('paintings')
    .select('id')
    .where('halt_reason', '=', OFFER_HALT)
    .where('offer', 'is', null)
    .execute();
  for (const { id } of freed) {
    await clearBook(context, id);
    await transact(context, async (tx) => {
      const painting = await lockPainting(tx, id);
      if (painting.halt_reason === OFFER_HALT && painting.offer === null) await liftHalt(tx, painting);
    });
  }
}

/**
 * Clears a halted painting's book, since its orders predate the news, then lets it trade again: at `cents` a part, if
 * given. It stays halted until the last step, so it is safe to run again. Returns how many orders of members it cancelled.
 */
export async function resumePainting(context: Context, paintingId: string, cents?: number): Promise<number> {
  await checkResumption(context, await findPainting(context, paintingId), cents);
  const cancelled = await clearBook(context, paintingId);
  await transact(context, async (tx) => {
    const painting = await lockPainting(tx, paintingId);
    requireHalted(painting);
    if (cents !== undefined) await reprice(tx, painting, cents);
    await liftHalt(tx, painting);
  });
  return cancelled;
}
