import { exitTermsOf } from '#server/market/catalogue/exit-terms.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import { setSaleTerms } from '#server/market/primary/terms.ts';
import { checkResumption, halt, resumeMarket, resumePainting } from '#server/market/trading/halting.ts';
import { closeSale, openSale } from '#server/market/trading/interventions.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings } from '#server/platform/settings.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import type { saleCommands } from '#shared/office/commands/sales.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { standingOf } from './sale-terms.ts';

export const saleHandlers: Handlers<typeof saleCommands> = {
  'sale open': {
    async run(context, { painting, price, deadline, minimum }, { commit }) {
      const { id } = await paintingNamed(context, painting);
      return commit(async (tx) => {
        await openSale(tx, id, price);
        if (deadline !== undefined || minimum !== undefined) {
          if ((await findPainting(tx, id)).trade_count > 0) {
            throw new OperatorError({
              en: 'This sale already has buyers. Set its terms with "sale terms".',
              fr: 'Cette vente a déjà des acheteurs. Passez par «\u00a0Fixer les conditions\u00a0».',
            });
          }
          await setSaleTerms(tx, id, { deadline, minimum });
        }
        const opened = await findPainting(tx, id);
        const { vote_days, quorum, majority } = await exitTermsOf(tx, opened);
        return {
          ...(await standingOf(tx, id)),
          price: wireMoney.encode(money(opened.issue_price, opened.currency)),
          exit_terms: { vote_days, quorum, majority },
        };
      });
    },
  },

  'sale close': {
    async run(context, { painting }, { commit }) {
      const { id, title_en: en, title_fr: fr } = await paintingNamed(context, painting);
      return commit(async (tx) => ({ painting_id: id, title: { en, fr }, listed: await closeSale(tx, id) }));
    },
  },

  halt: {
    async run(context, { painting: name, reason }, { commit }) {
      const painting = name === undefined ? undefined : await paintingNamed(context, name);
      return commit(async (tx) => {
        await halt(tx, painting?.id, reason);
        return { painting_id: painting?.id ?? null, symbol: painting ? symbolOf(painting.number) : null };
      });
    },
  },

  resume: {
    async run(context, { painting: name, price }, { commit }) {
      if (name === undefined) {
        if (price !== undefined) {
          throw new OperatorError(
            {
              en: 'Name the painting that the price is for.',
              fr: 'Désignez le tableau auquel ce prix s’applique.',
            },
            { field: 'painting' },
          );
        }
        return commit(async (tx) => {
          await resumeMarket(tx);
          return { painting_id: null };
        });
      }
      const { id } = await paintingNamed(context, name);
      // This only decides: orders are then cancelled one at a time, so as not to hold up the market.
      const decided = await commit(async (tx) => {
        const painting = await findPainting(tx, id);
        const { number, mark, currency } = painting;
        return {
          painting_id: id,
          symbol: symbolOf(number),
          cancelled: await checkResumption(tx, painting, price),
          mark: wireMoney.encode(money(price ?? mark, currency)),
          replaced: price === undefined ? null : wireMoney.encode(money(mark, currency)),
          market_halted: (await readSettings(tx)).halt_reason !== null,
        };
      });
      return { ...decided, cancelled: await resumePainting(context, id, price) };
    },
  },
};
