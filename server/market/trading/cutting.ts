import { mailMembers } from '#server/members/accounts/mail.ts';
import { lockMember, type Member } from '#server/members/accounts/members.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import type { Rate } from '#shared/money/rate.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { freshRate } from '../rates/rates.ts';
import { coveredParts } from './bid-funds.ts';
import { hasOpenParts } from './book.ts';
import { closeOrder, lockOrder } from './closing.ts';
import { saveOrder } from './orders.ts';
import type { OrderRecord } from './tables.ts';

const cutMail = {
  subject: { en: 'Your bid on {title} was reduced', fr: 'Votre ordre d’achat sur {title} a été réduit' },
  body: {
    en: 'At today’s exchange rate, the money that your bid {reference} holds no longer covers all of it. The number of parts that it still bids for goes from {before} to {after}.',
    fr: 'Au taux de change du jour, la somme bloquée par votre ordre d’achat {reference} ne le couvre plus en entier. Le nombre de parts qu’il demande encore passe de {before} à {after}.',
  },
};

/** Cuts a locked bid to what its funds cover at this rate, and tells its member. Returns it as it then stands. */
export async function cutToFunds(
  tx: Transaction,
  painting: PaintingRecord,
  bidder: Member,
  bid: OrderRecord,
  rate: Rate | null,
): Promise<OrderRecord> {
  const [before, after] = [bid.open_parts, coveredParts(bid, bidder.currency, painting.currency, rate)];
  if (after === before) return bid;
  const params = {
    title: { en: painting.title_en, fr: painting.title_fr },
    reference: bid.reference,
    before,
    after,
  };
  await mailMembers(tx, [bidder.id], { ...cutMail, params });
  if (after === 0) return closeOrder(tx, bid, 'CANCELLED');
  return saveOrder(tx, { ...bid, parts: bid.parts - before + after, open_parts: after });
}

/** Keeps the books from showing parts that a bid can no longer pay for. A fill checks again for itself. */
export async function cutUncoveredBids(context: Context): Promise<void> {
  const rate = await freshRate(context);
  if (rate === null) return;
  const bids = await context.db
    .selectFrom('orders')
    .innerJoin('members', 'members.id', 'member_id')
    .innerJoin('paintings', 'paintings.id', 'painting_id')
    .selectAll('orders')
    .select(['members.currency as wallet', 'paintings.currency as listing'])
    .where(hasOpenParts)
    .where('side', '=', 'BID')
    .where('converts', '=', 1)
    .execute();
  const uncovered = bids.filter((bid) => coveredParts(bid, bid.wallet, bid.listing, rate) < bid.open_parts);
  for (const bid of uncovered) {
    await transact(context, async (tx) => {
      const { painting, order } = await lockOrder(tx, bid);
      await cutToFunds(tx, painting, await lockMember(tx, order.member_id ?? ''), order, rate);
    });
  }
}
