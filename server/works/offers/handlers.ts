import { resumeAfterOffers } from '#server/market/trading/halting.ts';
import type { Handlers } from '#server/members/handler.ts';
import type { offerRoutes } from '#shared/contract/offers.ts';
import { offersOf } from './member-offers.ts';
import { castVote } from './voting.ts';

export const offerHandlers: Handlers<typeof offerRoutes> = {
  'offers.list': async (context, _input, { member }) => ({ offers: await offersOf(context, member) }),

  async 'offers.vote'(context, vote, { member, once }) {
    const offer = await once((tx) => castVote(tx, member, vote));
    if (offer.state === 'REFUSED') await resumeAfterOffers(context);
    return offer;
  },
};
