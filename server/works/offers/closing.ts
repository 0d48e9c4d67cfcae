import type { UpdateObject, ExpressionBuilder } from 'kysely';
import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { resumeAfterOffers } from '#server/market/trading/halting.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readReason } from '#server/platform/reason.ts';
import { tellHolders } from './mail.ts';
import { countVotes, findOffer } from './offers.ts';
import type { OfferRecord } from './tables.ts';

/** Changes an offer whose painting is locked, and tells the terminals. */
export async function changeOffer(
  tx: Transaction,
  reference: string,
  changes: (row: ExpressionBuilder<Tables, 'offers'>) => UpdateObject<Tables, 'offers'>,
): Promise<OfferRecord> {
  await recordEvent(tx, { kind: 'offers' });
  return tx.db
    .updateTable('offers')
    .set(changes)
    .where('reference', '=', reference)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The painting stays halted until `resumeAfterOffers` has cleared its book. */
async function freePainting(tx: Transaction, { painting_id }: OfferRecord): Promise<void> {
  await tx.db.updateTable('paintings').set({ offer: null }).where('id', '=', painting_id).execute();
  await recordEvent(tx, { kind: 'painting', painting_id });
}

/** Counts the votes once all are in, or the deadline has come. Its painting must be locked. */
export async function closeIfDue(tx: Transaction, offer: OfferRecord): Promise<OfferRecord> {
  const now = tx.clock.now();
  if (offer.state !== 'OPEN' || (now < offer.deadline && offer.voted_parts < offer.eligible_parts))
    return offer;
  const { quorum_met, majority_met } = countVotes(offer);
  const state = quorum_met && majority_met ? 'ACCEPTED' : 'REFUSED';
  const closed = await changeOffer(tx, offer.reference, () => ({
    state,
    closed_at: Math.min(now, offer.deadline),
  }));
  if (state === 'REFUSED') await freePainting(tx, closed);
  await tellHolders(tx, closed, state);
  return closed;
}

/** The offer for a locked painting that is being voted on, or was accepted and is not settled yet. */
export async function standingOffer(
  tx: Transaction,
  { offer: reference }: Pick<PaintingRecord, 'offer'>,
): Promise<OfferRecord | undefined> {
  const found = reference === null ? undefined : await findOffer(tx, reference);
  const offer = found && (await closeIfDue(tx, found));
  return offer?.state === 'REFUSED' ? undefined : offer;
}

/** Ends a standing offer, whose money is then owed back. */
export async function withdrawOffer(
  tx: Transaction,
  offer: OfferRecord,
  reason: string,
): Promise<OfferRecord> {
  if (offer.state !== 'OPEN' && offer.state !== 'ACCEPTED')
    throw new OperatorError({
      en: `${offer.reference} is over, so it cannot be withdrawn.`,
      fr: `${offer.reference} est terminée, et ne peut donc être retirée.`,
    });
  const withdrawn = await changeOffer(tx, offer.reference, () => ({
    state: 'WITHDRAWN',
    withdrawn_at: tx.clock.now(),
    reason: readReason(reason),
  }));
  await freePainting(tx, withdrawn);
  await tellHolders(tx, withdrawn, 'WITHDRAWN');
  return withdrawn;
}

/** For the transaction that takes an accepted offer's money out of `platform.offers`, and ends its painting's life. */
export async function markSettled(tx: Transaction, offer: OfferRecord): Promise<void> {
  await changeOffer(tx, offer.reference, () => ({ state: 'SETTLED' }));
  await freePainting(tx, offer);
}

/** The job that closes votes at their deadline, and resumes trading after those that failed. */
export async function closeDueOffers(context: Context): Promise<void> {
  const due = await context.db
    .selectFrom('offers')
    .select('painting_id')
    .where('state', '=', 'OPEN')
    .where('deadline', '<=', context.clock.now())
    .execute();
  for (const { painting_id } of due)
    await transact(context, async (tx) => standingOffer(tx, await lockPainting(tx, painting_id)));
  await resumeAfterOffers(context);
}
