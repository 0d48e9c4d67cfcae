import type { orderRoutes } from '#shared/contract/orders.ts';
import { findPainting } from '../catalogue/paintings.ts';
import type { Handlers } from '../http/handler.ts';
import { readSnapshot } from '../platform/context.ts';
import { depth } from './book.ts';
import { toOrder } from './orders.ts';
import { cancelOrder, priceSale, sell } from './selling.ts';
import { hasBoughtPrimary } from './standing.ts';

export const orderHandlers: Handlers<typeof orderRoutes> = {
  'order.quoteSale': async (context, order, { member }) =>
    priceSale(context, member, await findPainting(context, order.painting_id), order),

  'order.sell': (tx, order, { member }) => sell(tx, member.id, order),

  'order.cancel': (tx, { reference_id }, { member }) => cancelOrder(tx, member.id, reference_id),

  async 'order.list'({ db }, { state, painting_id, limit, offset }, { member, baseUrl }) {
    let mine = db.selectFrom('orders').where('member_id', '=', member.id);
    if (state === 'open')
      mine = mine.where((order) => order.or([order('state', '=', 'OPEN'), order('pinned_parts', '>', 0)]));
    if (painting_id) mine = mine.where('painting_id', '=', painting_id);
    const { total } = await mine
      .select((order) => order.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await mine
      .innerJoin('paintings', 'paintings.id', 'orders.painting_id')
      .selectAll('orders')
      .select(['title_en', 'title_fr', 'thumbnail', 'paintings.currency'])
      .orderBy('orders.id', 'desc')
      .limit(limit)
      .offset(offset)
      .execute();
    return { orders: rows.map((row) => toOrder(row, row)), total, base_url: baseUrl };
  },

  'order.book': (context, { painting_id }) =>
    readSnapshot(context, async (snapshot) => {
      const painting = await findPainting(snapshot, painting_id);
      return { asks: await depth(snapshot, painting, 'ASK'), bids: await depth(snapshot, painting, 'BID') };
    }),

  'order.eligibility': async (context, _input, { member }) => ({
    has_primary_parts: await hasBoughtPrimary(context, member.id),
  }),
};
