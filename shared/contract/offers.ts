import { z } from 'zod';
import * as field from '../rules/fields.ts';
import { voteRules } from './exit-terms.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { wireInstant, wireMoney, wireText } from './wire.ts';

export const offerState = z.enum(['OPEN', 'ACCEPTED', 'REFUSED', 'WITHDRAWN', 'SETTLED']);
export type OfferState = z.output<typeof offerState>;

const tally = z.object({
  accepted_part: z.int(),
  refused_part: z.int(),
  quorum_met: z.boolean(),
  majority_met: z.boolean(),
});
export type Tally = z.output<typeof tally>;

/** Amounts are in the listing currency. */
export const offer = z.object({
  offer_id: z.string(),
  painting_id: z.string(),
  symbol: z.string(),
  painting_title: wireText,
  state: growing(offerState),
  buyer: z.string(),
  price: wireMoney,
  /** As the operator stated them before the vote. */
  costs: z.array(z.object({ label: z.string(), amount: wireMoney })),
  /** One more cost, owed to the artist. Zero if none is due. */
  resale_right: wireMoney,
  /** The price less all the costs: what `total_part` parts share. */
  net: wireMoney,
  total_part: z.int(),
  /** The mark when the offer was opened. */
  mark: wireMoney,
  terms: voteRules,
  opened_at: wireInstant,
  /** A vote must arrive before it. */
  deadline: wireInstant,
  closed_at: wireInstant.nullable(),
  /** The parts that count: all but the issuer's and the buyer's. */
  eligible_part: z.int(),
  voted_part: z.int(),
  /** Null until the vote closes, and for one that was withdrawn before. */
  tally: tally.nullable(),
  /** Why it was withdrawn. */
  reason: z.string().nullable(),
});
export type Offer = z.output<typeof offer>;

const memberOffer = offer.extend({
  /** What the member held when it was opened, listed and reserved parts included. 0 for the buyer. */
  voting_part: z.int(),
  is_buyer: z.boolean(),
  /** Null until the member has voted. */
  vote: z.object({ accept: z.boolean(), t: wireInstant }).nullable(),
  /** The parts that would be paid: those held now, or once it is over, those held when it was opened. */
  held_part: z.int(),
  /** Their share of `net`, rounded down: the payout may add a cent. */
  proceeds: wireMoney,
  /** The same in the account currency, at today's rate. Null without a rate. */
  wallet_proceeds: wireMoney.nullable(),
});
export type MemberOffer = z.output<typeof memberOffer>;

export const offerRoutes = {
  'offers.list': {
    method: 'GET',
    path: '/member/offers',
    summary: 'The offers for paintings that the member holds, or held when they were opened, newest first',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: z.object({ offers: z.array(memberOffer) }),
  },
  'offers.vote': {
    method: 'POST',
    path: '/member/votes',
    summary: 'Accept or refuse an offer, with all one’s parts. A vote is final',
    access: 'verified',
    window: 'call',
    idempotent: true,
    addsNoRow: true,
    input: z.object({ offer_id: field.reference, accept: z.boolean() }),
    data: memberOffer,
    message: { en: 'Your vote has been recorded.', fr: 'Votre vote a été enregistré.' },
  },
} as const satisfies Routes;
