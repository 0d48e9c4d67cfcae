import { randomUUID } from 'node:crypto';
import { transact } from '#server/platform/context.ts';
import { openOffer } from '#server/works/offers/opening.ts';
import { castVote } from '#server/works/offers/voting.ts';

/** Opens an offer for `cents` of the listing currency, on which these members all vote the same way. */
export function voteOnOffer({ context }, painting, voters, { cents, accept = true, ...more }) {
  return transact(context, async (tx) => {
    const offer = await openOffer(tx, {
      paintingId: painting.id,
      amount: { cents, currency: painting.currency },
      buyer: 'An Invented Gallery',
      bankReference: randomUUID(),
      costs: [],
      resaleRight: false,
      ...more,
    });
    for (const voter of voters) await castVote(tx, voter, { offer_id: offer.reference, accept });
    return offer;
  });
}
