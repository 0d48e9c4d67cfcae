import { exitTermsOf } from '#server/market/catalogue/exit-terms.ts';
import { findPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Context } from '#server/platform/context.ts';
import { setExitTerms } from '#server/works/offers/terms.ts';
import { describeTerms } from '#shared/offers/terms.ts';
import {
  describeSource,
  type exitTermsCommands,
  type ShownTerms,
} from '#shared/office/commands/exit-terms.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';

async function shownTerms(context: Context, painting: PaintingRecord): Promise<ShownTerms> {
  return {
    painting_id: painting.id,
    symbol: symbolOf(painting.number),
    ...(await exitTermsOf(context, painting)),
  };
}

export const exitTermsHandlers: Handlers<typeof exitTermsCommands> = {
  'terms show': {
    run: async (context, { painting }) => shownTerms(context, await paintingNamed(context, painting)),
    print: (terms) => `${describeTerms(terms).en}\n${describeSource(terms).en}`,
  },

  'terms set': {
    async run(context, { painting, days, quorum, majority, contract }, { commit }) {
      const { id } = await paintingNamed(context, painting);
      return commit(async (tx) => {
        await setExitTerms(tx, id, { vote_days: days, quorum, majority, contract });
        return shownTerms(tx, await findPainting(tx, id));
      });
    },
  },
};
