import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { requireNotFrozen } from '#server/members/accounts/frozen.ts';
import { lockMember } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import type { MemberOffer } from '#shared/contract/offers.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { changeOffer, closeIfDue } from './closing.ts';
import { offersOf } from './member-offers.ts';
import { findOffer } from './offers.ts';

/** Records a holder's vote, for good. The last one closes the offer. */
export async function castVote(
  tx: Transaction,
  { id: memberId }: { readonly id: string },
  { offer_id, accept }: { readonly offer_id: string; readonly accept: boolean },
): Promise<MemberOffer> {
  const known = await findOffer(tx, offer_id);
  if (!known) throw new Refusal('offer_unknown');
  await lockPainting(tx, known.painting_id);
  const member = await lockMember(tx, memberId);
  const asSeen = async (): Promise<MemberOffer> => {
    const [offer] = await offersOf(tx, member, offer_id);
    if (!offer) throw new Refusal('not_a_voter');
    return offer;
  };
  const { state, deadline, is_buyer, vote, voting_part } = await asSeen();
  const now = tx.clock.now();
  if (is_buyer) throw new Refusal('buyer_cannot_vote');
  if (voting_part === 0) throw new Refusal('not_a_voter');
  if (vote) throw new Refusal('already_voted');
  if (state === 'WITHDRAWN') throw new Refusal('offer_withdrawn');
  if (state !== 'OPEN' || now >= deadline) throw new Refusal('vote_closed');
  requireNotFrozen(member);
  await tx.db
    .updateTable('offer_voters')
    .set({ accept: accept ? 1 : 0, voted_at: now })
    .where((row) => row.and({ offer: offer_id, member_id: memberId }))
    .execute();
  const counted = await changeOffer(tx, offer_id, (row) => ({
    voted_parts: row('voted_parts', '+', voting_part),
    accepted_parts: row('accepted_parts', '+', accept ? voting_part : 0),
  }));
  await closeIfDue(tx, counted);
  return asSeen();
}
