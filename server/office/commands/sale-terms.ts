import { findPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { consignmentOf } from '#server/market/consignments/earnings.ts';
import { membersConcerned, paidByCurrency } from '#server/market/primary/payments.ts';
import { setSaleTerms } from '#server/market/primary/terms.ts';
import type { Context } from '#server/platform/context.ts';
import { readReason } from '#server/platform/reason.ts';
import { runTask, unfinishedTasks } from '#server/platform/tasks/tasks.ts';
import { cancelSale, refundReference, saleRefund } from '#server/works/life/refunds.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import {
  standings,
  termsOf,
  type SaleAbandoned,
  type SaleStanding,
  type saleTermsCommands,
} from '#shared/office/commands/sale-terms.ts';
import { Market } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';

async function stateOf(context: Context, painting: PaintingRecord): Promise<SaleStanding['state']> {
  if (painting.life === 'refunded') {
    const unfinished = await unfinishedTasks(context, saleRefund);
    return unfinished.includes(refundReference(painting)) ? 'refunding' : 'refunded';
  }
  if (painting.life !== 'active' || painting.market === Market.resale) return 'closed';
  if (painting.market === Market.announced) return 'announced';
  return painting.proceeds_held ? 'short' : 'ahead';
}

export async function standingOf(context: Context, paintingId: string): Promise<SaleStanding> {
  const painting = await findPainting(context, paintingId);
  const payments = await paidByCurrency(context, paintingId);
  const proceeds = payments.reduce((cents, { amount }) => cents + amount, 0);
  return {
    painting_id: paintingId,
    title: { en: painting.title_en, fr: painting.title_fr },
    deadline: painting.sale_deadline === null ? null : new Date(painting.sale_deadline).toISOString(),
    minimum: painting.sale_minimum,
    state: await stateOf(context, painting),
    reason: painting.refund_reason,
    members: (await membersConcerned(context, paintingId)).length,
    paid: payments.map(({ total, currency }) => wireMoney.encode(money(total, currency))),
    proceeds: wireMoney.encode(money(proceeds, painting.currency)),
  };
}

async function abandoned(context: Context, { id, currency }: PaintingRecord): Promise<SaleAbandoned> {
  const overpaid = (await consignmentOf(context, id))?.overpaid ?? 0;
  return {
    ...(await standingOf(context, id)),
    overpaid: overpaid === 0 ? null : wireMoney.encode(money(overpaid, currency)),
  };
}

export const saleTermsHandlers: Handlers<typeof saleTermsCommands> = {
  'sale show': {
    run: async (context, { painting }) => standingOf(context, (await paintingNamed(context, painting)).id),
    print: (sale) =>
      [
        `${sale.title.en}: ${standings[sale.state].en}.`,
        ...(sale.state === 'short' || sale.state === 'ahead' ? [termsOf(sale).en] : []),
        ...sale.paid.map((amount) => `Paid by its buyers: ${shownAmount(amount, 'en')}`),
        ...(sale.reason === null ? [] : [`Reason: ${sale.reason}`]),
      ].join('\n'),
  },

  'sale terms': {
    async run(context, { painting, ...terms }, { commit }) {
      const { id } = await paintingNamed(context, painting);
      return commit(async (tx) => {
        await setSaleTerms(tx, id, terms);
        return standingOf(tx, id);
      });
    },
  },

  'sale abandon': {
    async run(context, { painting: name, reason }, { commit, dryRun }) {
      const painting = await paintingNamed(context, name);
      // Finishing what an earlier run decided needs no new consent.
      if (dryRun || (await stateOf(context, painting)) !== 'refunding') {
        await commit(async (tx) => {
          await cancelSale(tx, painting.id, readReason(reason));
          return abandoned(tx, painting);
        });
      }
      await runTask(context, saleRefund, refundReference(painting));
      return abandoned(context, painting);
    },
  },
};
