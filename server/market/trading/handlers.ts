import { lockMember } from '#server/members/accounts/members.ts';
import type { Handlers } from '#server/members/handler.ts';
import { readSnapshot, transact } from '#server/platform/context.ts';
import type { orderRoutes } from '#shared/contract/orders.ts';
import { findPainting } from '../catalogue/paintings.ts';
import { amend, sendAmendCode } from './amending.ts';
import { bid, priceBid, sendBidCode, spendBidCode } from './bidding.ts';
import { depth } from './book.ts';
import { cancelOrder } from './closing.ts';
import { toOrder } from './orders.ts';
import { priceSale, sell } from './selling.ts';
import { hasBoughtPrimary } from './standing.ts';

export const orderHandlers: Handlers<typeof orderRoutes> = {
  'order.quoteSale': async (context, order, { member }) =>
    priceSale(context, member, await findPainting(context, order.painting_id), order),

  'order.sell': (_context, order, { member, once }) => once((tx) => sell(tx, member.id, order)),

  'order.quoteBid': async (context, order, { member }) =>
    priceBid(context, member, await findPainting(context, order.painting_id), order),

  'order.bidCode': (context, order, { member }) =>
    transact(context, async (tx) => {
      const [painting, bidder] = [await findPainting(tx, order.painting_id), await lockMember(tx, member.id)];
      await priceBid(tx, bidder, painting, order);
      return sendBidCode(tx, bidder, painting, order);
    }),

  'order.bid': (_context, order, { member, once }) =>
    once((tx) =>
      bid(tx, member.id, order, (bidder, painting) => spendBidCode(tx, bidder, painting, order, order.code)),
    ),

  'order.amendCode': (context, change, { member }) =>
    transact(context, (tx) => sendAmendCode(tx, member.id, change)),

  'order.amend': (_context, change, { member, once }) =>
    once((tx) => amend(tx, member.id, change, change.code)),

  'order.cancel': (_context, { reference_id }, { member, once }) =>
    once((tx) => cancelOrder(tx, member.id, reference_id)),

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
