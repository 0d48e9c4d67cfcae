import type { MemberOffer } from '../contract/offers.ts';
import { awaitsVote } from '../offers/standing.ts';
import type { News } from './alerts.ts';

/** A settled offer has no news of its own: its payout is a row of the books. */
const endings = new Map<string, 'offerAccepted' | 'offerRefused' | 'offerWithdrawn'>([
  ['ACCEPTED', 'offerAccepted'],
  ['REFUSED', 'offerRefused'],
  ['WITHDRAWN', 'offerWithdrawn'],
]);

/**
 * The news in the offers whose state is not the one `known` for them, by their id. At the first look, `known` is null:
 * what is over by then is not news, but a vote to be cast is.
 */
export function newsOfOffers(
  offers: readonly MemberOffer[],
  known: Readonly<Record<string, string>> | null,
): { t: number; news: News }[] {
  return offers.flatMap((offer) => {
    const kind = awaitsVote(offer) ? 'offerOpened' : known && endings.get(offer.state);
    if (!kind || known?.[offer.offer_id] === offer.state) return [];
    const painting = { id: offer.painting_id, title: offer.painting_title };
    const news = { kind, painting, offer: offer.offer_id, amount: offer.price } as const;
    return [{ t: offer.closed_at ?? offer.opened_at, news }];
  });
}
