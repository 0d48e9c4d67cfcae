import type { Handlers } from '#server/members/handler.ts';
import type { todayRoutes } from '#shared/contract/today.ts';
import { money, percentChange } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { openingMark } from './catalogue/marks.ts';
import { crossing, hasOpenParts } from './trading/book.ts';

export const todayHandlers: Handlers<typeof todayRoutes> = {
  async 'today.moves'({ db, clock }, { paintings }) {
    const rows = await db
      .selectFrom('paintings')
      .innerJoin('artists', 'artists.id', 'paintings.artist_id')
      .selectAll('paintings')
      .select('artists.name')
      .where('paintings.id', 'in', paintings.toLowerCase().split(','))
      .execute();
    const moves = rows
      .filter(({ market }) => market === Market.resale)
      .toSorted((a, b) => a.number - b.number)
      .map((row) => ({
        id: row.id,
        title: { en: row.title_en, fr: row.title_fr },
        year: row.year,
        artist: { id: row.artist_id, name: row.name },
        cover_thumb: row.thumbnail,
        mark: money(row.mark, row.currency),
        percentage: percentChange(openingMark(row, clock.now()), row.mark),
      }));
    return { moves };
  },

  async 'today.outbid'(context, _input, { member }) {
    const orders = await context.db
      .selectFrom('orders')
      .innerJoin('paintings', 'paintings.id', 'orders.painting_id')
      .select(['reference', 'painting_id', 'side', 'price', 'paintings.currency'])
      .where('member_id', '=', member.id)
      .where(hasOpenParts)
      .execute();
    const bestFirst = orders.toSorted((a, b) => rank(a) - rank(b));
    const outbid = [];
    for (const [own] of Map.groupBy(bestFirst, (order) => `${order.painting_id}/${order.side}`).values()) {
      if (!own) continue;
      const [best] = await crossing(context, own.painting_id, own.side, own.price);
      if (best && best.price !== own.price)
        outbid.push({ reference_id: own.reference, best: money(best.price, own.currency) });
    }
    return { outbid };
  },
};

function rank({ side, price }: { side: string; price: number }): number {
  return side === 'ASK' ? price : -price;
}
