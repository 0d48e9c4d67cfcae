import type { MemberOffer, Offer } from '../contract/offers.ts';

/** Being voted on, or accepted and not paid out yet. */
export function isStanding({ state }: Pick<Offer, 'state'>): boolean {
  return state === 'OPEN' || state === 'ACCEPTED';
}

export function awaitsVote({ state, vote, voting_part }: MemberOffer): boolean {
  return state === 'OPEN' && vote === null && voting_part > 0;
}
