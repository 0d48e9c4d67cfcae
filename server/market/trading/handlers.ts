import { lockMember } from '#server/members/accounts/members.ts';
import type { Handlers } from '#server/members/handler.ts';
import { readSnapshot, transact } from '#server/platform/context.ts';
import type { orderRoutes } from '#shared/contract/orders.ts';
import { findPainting } from '../catalogue/paintings.ts';
import { freshRate } from '../rates/rates.ts';
import { amend, sendAmendCode, withReplaced } from './amending.ts';
import { bid, priceBid, sendBidCode, spendBidCode } from './bidding.ts';
import { depth } from './book.ts';
import { cancelOrder } from './closing.ts';
import { placeLadder, priceLadder, sendLadderCode } from './ladders.ts';
import { reportOn } from './order-reports.ts';
import { checkOrderCount, findOrder, toOrder } from './orders.ts';
import { priceSale, sell } from './selling.ts';
import { partsFor } from './sizing.ts';
import { hasBoughtPrimary } from './standing.ts';

const ENDED = {
  closed: ['FILLED', 'CANCELLED', 'EXPIRED'],
  filled: ['FILLED'],
  cancelled: ['CANCELLED'],
  expired: ['EXPIRED'],
} as const;

export const orderHandlers: Handlers<typeof orderRoutes> = {
  async 'order.quoteSale'(context, order, { member }) {
    const painting = await findPainting(context, order.painting_id);
    return priceSale(context, member, painting, ...(await withReplaced(context, member.id, 'ASK', order)));
  },

  'order.sell': (_context, order, { member, once }) =>
    once(async (tx) => reportOn(tx, member, await sell(tx, member.id, order))),

  async 'order.quoteBid'(context, order, { member }) {
    const painting = await findPainting(context, order.painting_id);
    return priceBid(context, member, painting, ...(await withReplaced(context, member.id, 'BID', order)));
  },

  'order.bidCode': (context, order, { member }) =>
    transact(context, async (tx) => {
      const [painting, bidder] = [await findPainting(tx, order.painting_id), await lockMember(tx, member.id)];
      await priceBid(tx, bidder, painting, order);
      await checkOrderCount(tx, member.id);
      return sendBidCode(tx, bidder, painting, order);
    }),

  'order.bid': (_context, order, { member, once }) =>
    once(async (tx) => {
      const placed = await bid(tx, member.id, order, (bidder, painting) =>
        spendBidCode(tx, bidder, painting, order, order.code),
      );
      return reportOn(tx, member, placed);
    }),

  async 'order.size'(context, sizing, { member }) {
    const painting = await findPainting(context, sizing.painting_id);
    return { total_part: await partsFor(context, member, painting, sizing) };
  },

  'order.quoteLadder': async (context, ladder, { member }) =>
    priceLadder(context, member, await findPainting(context, ladder.painting_id), ladder),

  'order.ladderCode': (context, ladder, { member }) =>
    transact(context, (tx) => sendLadderCode(tx, member.id, ladder)),

  'order.ladder': (_context, ladder, { member, once }) =>
    once(async (tx) => {
      const orders = [];
      for (const placed of await placeLadder(tx, member.id, ladder, ladder.code))
        orders.push(await reportOn(tx, member, placed));
      return { orders };
    }),

  'order.amendCode': (context, change, { member }) =>
    transact(context, (tx) => sendAmendCode(tx, member.id, change)),

  'order.amend': (_context, change, { member, once }) =>
    once(async (tx) => reportOn(tx, member, await amend(tx, member.id, change, change.code))),

  'order.cancel': (_context, { reference_id }, { member, once }) =>
    once(async (tx) => reportOn(tx, member, await cancelOrder(tx, member.id, reference_id))),

  async 'order.list'(context, { state, painting_id, limit, offset }, { member, baseUrl }) {
    let mine = context.db.selectFrom('orders').where('member_id', '=', member.id);
    if (state === 'open')
      mine = mine.where((order) => order.or([order('state', '=', 'OPEN'), order('pinned_parts', '>', 0)]));
    else if (state !== 'all') mine = mine.where('state', 'in', ENDED[state]);
    // An ask is still listed as open while a buyer has some of its parts reserved.
    if (state === 'closed' || state === 'cancelled') mine = mine.where('pinned_parts', '=', 0);
    if (painting_id) mine = mine.where('painting_id', '=', painting_id);
    const { total } = await mine
      .select((order) => order.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const rows = await mine
      .innerJoin('paintings', 'paintings.id', 'orders.painting_id')
      .selectAll('orders')
      .select(['title_en', 'title_fr', 'thumbnail', 'paintings.currency'])
      .$if(state === 'expired', (query) => query.orderBy('expires_at', 'desc'))
      .orderBy('orders.id', 'desc')
      .limit(limit)
      .offset(offset)
      .execute();
    const stale = (await freshRate(context)) === null;
    const orders = rows.map((row) => ({
      ...toOrder(row, row),
      ...(stale && row.converts === 1 && row.open_parts > 0 && { waits_for_rate: true }),
    }));
    return { orders, total, base_url: baseUrl };
  },

  'order.detail': (context, { reference_id }, { member }) =>
    readSnapshot(context, async (snapshot) => {
      const order = await findOrder(snapshot, member.id, reference_id);
      return reportOn(snapshot, member, toOrder(order, await findPainting(snapshot, order.painting_id)));
    }),

  'order.book': (context, { painting_id }) =>
    readSnapshot(context, async (snapshot) => {
      const painting = await findPainting(snapshot, painting_id);
      return { asks: await depth(snapshot, painting, 'ASK'), bids: await depth(snapshot, painting, 'BID') };
    }),

  'order.eligibility': async (context, _input, { member }) => ({
    has_primary_parts: await hasBoughtPrimary(context, member.id),
  }),
};
