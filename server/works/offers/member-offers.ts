import { sql } from 'kysely';
import { currentRate } from '#server/market/rates/rates.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import type { MemberOffer } from '#shared/contract/offers.ts';
import { convertReceived } from '#shared/money/rate.ts';
import { leastShare } from '#shared/offers/split.ts';
import { describeOffers } from './offers.ts';

/** Newest first. Somebody whose reservation was completed during a vote sees the offer, and has no vote. */
export async function offersOf(
  context: Context,
  member: Pick<Member, 'id' | 'currency'>,
  reference?: string,
): Promise<MemberOffer[]> {
  const heldNow = sql<number>`case when state in ('OPEN', 'ACCEPTED') then coalesce(available + held, 0) end`;
  const rows = await context.db
    .selectFrom('offers')
    .leftJoin('offer_voters', (join) => join.onRef('offer', '=', 'reference').on('member_id', '=', member.id))
    .leftJoin('balances', (join) => join.onRef('asset', '=', 'painting_id').on('owner', '=', member.id))
    .selectAll('offers')
    .select(['parts', 'accept', 'voted_at', heldNow.$castTo<number | null>().as('held_now')])
    .where((row) => row.or([row('parts', 'is not', null), row(heldNow, '>', 0)]))
    .$if(reference !== undefined, (query) => query.where('reference', '=', reference ?? ''))
    .orderBy('opened_at', 'desc')
    .orderBy('reference')
    .execute();
  if (rows.length === 0) return [];
  const rate = (await currentRate(context))?.usd_per_euro ?? null;
  return (await describeOffers(context, rows)).map(
    ([offer, { parts, accept, voted_at, held_now, buyer_id }]) => {
      const [is_buyer, held_part] = [buyer_id === member.id, held_now ?? parts ?? 0];
      const proceeds = leastShare(offer.net, held_part, offer.total_part);
      const isConvertible = rate !== null || proceeds.currency === member.currency;
      return {
        ...offer,
        voting_part: is_buyer ? 0 : (parts ?? 0),
        is_buyer,
        vote: voted_at === null ? null : { accept: accept === 1, t: voted_at },
        held_part,
        proceeds,
        wallet_proceeds: isConvertible ? convertReceived(proceeds, member.currency, rate) : null,
      };
    },
  );
}
