import { freshRate } from '#server/market/rates/rates.ts';
import { bandOf } from '#server/market/trading/band.ts';
import { crossing, take } from '#server/market/trading/book.ts';
import { haltOf } from '#server/market/trading/halted.ts';
import { feeOn } from '#server/market/trading/orders.ts';
import type { Handlers } from '#server/members/handler.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { VOLUME_DAYS, type Liquidity, type liquidityRoutes } from '#shared/contract/liquidity.ts';
import { money, subtract, sum } from '#shared/money/money.ts';
import { convertReceived } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import { DAY_MS } from '#shared/time.ts';

/** The issuer's sales and the member's own trades say nothing of who would buy from the member. */
async function volumeOfOthers({ db, clock }: Context, paintingId: string, memberId: string): Promise<number> {
  const { parts } = await db
    .selectFrom('trades')
    .select((trade) => trade.fn.sum<number | null>('parts').as('parts'))
    .where('painting_id', '=', paintingId)
    .where('at', '>', clock.now() - VOLUME_DAYS * DAY_MS)
    .where('seller_id', 'is not', null)
    .where('seller_id', '!=', memberId)
    .where('buyer_id', '!=', memberId)
    .executeTakeFirstOrThrow();
  return parts ?? 0;
}

export const liquidityHandlers: Handlers<typeof liquidityRoutes> = {
  async 'holdings.liquidity'(context, _input, { member }) {
    const settings = await readSettings(context);
    const rate = await freshRate(context);
    const balances = await context.db
      .selectFrom('balances')
      .innerJoin('paintings', 'paintings.id', 'balances.asset')
      .selectAll('paintings')
      .select(['balances.available', 'balances.held'])
      .where('balances.owner', '=', member.id)
      .orderBy('paintings.number')
      .execute();
    const holdings: Liquidity[] = [];
    for (const { available, held, ...painting } of balances) {
      if (available + held === 0) continue;
      const onResale = painting.market === Market.resale;
      const halted = haltOf(settings, painting) !== null;
      const waits_for_rate = painting.currency !== member.currency && rate === null;
      const lowest = bandOf(context, settings, painting)?.low.cents ?? 0;
      const bids =
        onResale && !halted && !waits_for_rate ? await crossing(context, painting.id, 'BID', lowest) : [];
      const fills = take(
        bids.filter((bid) => bid.member_id !== member.id),
        available + held,
      );
      const proceeds = fills.map(({ order, parts }) => {
        const gross = money(order.price * parts, painting.currency);
        return convertReceived(subtract(gross, feeOn(gross, settings.sale_fee_bps)), member.currency, rate);
      });
      holdings.push({
        painting_id: painting.id,
        halted,
        waits_for_rate,
        bid_part: fills.reduce((total, fill) => total + fill.parts, 0),
        proceeds: sum(proceeds, member.currency),
        traded_part: onResale ? await volumeOfOthers(context, painting.id, member.id) : 0,
      });
    }
    return { holdings };
  },
};
