import type { Handlers } from '#server/members/handler.ts';
import { dayOf, nearestMidnight } from '#shared/books/series.ts';
import type { todayRoutes } from '#shared/contract/today.ts';
import { money, percentChange } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { DAY_MS } from '#shared/time.ts';
import { markAtMidnight, marksBetweenMidnights } from './catalogue/marks.ts';
import { crossing, hasOpenParts } from './trading/book.ts';

export const todayHandlers: Handlers<typeof todayRoutes> = {
  async 'today.moves'(context, { paintings, since = dayOf(context.clock.now()) * DAY_MS }) {
    const rows = await context.db
      .selectFrom('paintings')
      .innerJoin('artists', 'artists.id', 'paintings.artist_id')
      .selectAll('paintings')
      .select('artists.name')
      .where('paintings.id', 'in', paintings.toLowerCase().split(','))
      .execute();
    const onResale = rows
      .filter(({ market, life }) => market === Market.resale && life === 'active')
      .toSorted((a, b) => a.number - b.number);
    const marks = await marksBetweenMidnights(
      context,
      onResale.map(({ id }) => id),
      since,
    );
    const moves = [];
    for (const row of onResale) {
      const opening = marks.get(row.id) ?? (await markAtMidnight(context, row, nearestMidnight(since)));
      moves.push({
        id: row.id,
        title: { en: row.title_en, fr: row.title_fr },
        year: row.year,
        artist: { id: row.artist_id, name: row.name },
        cover_thumb: row.thumbnail,
        mark: money(row.mark, row.currency),
        percentage: percentChange(opening, row.mark),
      });
    }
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
