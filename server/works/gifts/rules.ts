import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { rateForOrder, rateNow } from '#server/market/rates/rates.ts';
import { requireGoodStanding } from '#server/market/trading/standing.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { requireIdentity } from '#server/members/identity/threshold.ts';
import type { Context } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { DAY_MS } from '#shared/time.ts';
import { requireDisputesCovered } from './disputable.ts';

/** Cents of the listing currency, in those of a member's. Refused at a stale rate, like an order. */
export async function inWallet(
  context: Context,
  { currency }: Member,
  painting: PaintingRecord,
  cents: number,
): Promise<number> {
  const rate = await rateForOrder(context, currency, painting.currency);
  return convertIfPossible(money(cents, painting.currency), currency, rate).cents;
}

/** At the mark, whatever was declared, so that neither a low value nor many small gifts get under the threshold. */
async function giftsOfTwelveMonths(
  context: Context,
  member: Member,
  side: 'giver_id' | 'recipient_id',
): Promise<number> {
  const gifts = await context.db
    .selectFrom('gifts')
    .innerJoin('paintings', 'paintings.id', 'gifts.painting_id')
    .select(['mark_value', 'currency'])
    .where(side, '=', member.id)
    .where('gifts.state', 'in', ['PENDING', 'ACCEPTED'])
    .where('offered_at', '>', context.clock.now() - 365 * DAY_MS)
    .execute();
  const rate = await rateNow(context);
  return gifts.reduce(
    (cents, gift) =>
      cents + convertIfPossible(money(gift.mark_value, gift.currency), member.currency, rate).cents,
    0,
  );
}

/** What a locked giver must meet to offer `more` parts, and again with none when a gift of theirs is accepted. */
export async function checkGiver(
  context: Context,
  giver: Member,
  painting: PaintingRecord,
  more: number,
): Promise<void> {
  requireGoodStanding(giver);
  await requireDisputesCovered(context, giver, painting, more);
  const worth = await inWallet(context, giver, painting, more * painting.mark);
  await requireIdentity(context, giver, {
    out: worth + (await giftsOfTwelveMonths(context, giver, 'giver_id')),
  });
}

export async function checkRecipient(
  context: Context,
  recipient: Member,
  painting: PaintingRecord,
  parts: number,
): Promise<void> {
  requireGoodStanding(recipient);
  const worth = await inWallet(context, recipient, painting, parts * painting.mark);
  const earlier = await giftsOfTwelveMonths(context, recipient, 'recipient_id');
  await requireIdentity(context, recipient, { in: worth + earlier });
}
