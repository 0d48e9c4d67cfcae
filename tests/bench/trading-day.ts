import { randomUUID } from 'node:crypto';
import { bid } from '#server/market/trading/bidding.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { lockReservation, reserve } from '#server/market/trading/reservations.ts';
import { sell } from '#server/market/trading/selling.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { routes } from '#shared/contract/routes.ts';

const PAINTINGS = 8;
const PARTS_EACH = 20_000;
/** A member may ask for 60 codes an hour, so each caller takes turns among several. */
const MEMBERS_PER_CALLER = 8;
const [BID, ASK] = [9.9, 10.1];

export function requestOf(member, name, body) {
  return {
    method: routes[name].method,
    path: routes[name].path,
    headers: {
      authorization: `Bearer ${member.session.access_token}`,
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    },
    body: JSON.stringify(body),
  };
}

/**
 * Paintings on resale in both currencies, each with a deep bid and a deep ask, and holders with wallets in both.
 * `takeTurn` has one of them do one thing: sell at the bid, buy at the ask, or place a bid or an ask and cancel it.
 */
export async function openTradingDay(market, twilio, callers) {
  const { context } = market;
  await market.setRate(1.25);
  await writeSettings(context, { purchase_fee_bps: 100, sale_fee_bps: 100 });
  const currencyOf = (count) => (count % 2 ? 'USD' : 'EURO');
  const holdersEach = (callers * MEMBERS_PER_CALLER) / PAINTINGS;
  const traders = [];
  for (let work = 0; work < PAINTINGS; work += 1) {
    const details = {
      issue_price: 10_00,
      total_parts: (holdersEach + 1) * PARTS_EACH,
      currency: currencyOf(work),
    };
    const { id: painting_id } = await market.addPainting(details);
    const holders = [];
    while (holders.length <= holdersEach) {
      const member = await market.addMember({
        cents: PARTS_EACH * 100_00,
        currency: currencyOf(holders.length),
      });
      await transact(context, async (tx) => {
        const order = { painting_id, total_part: PARTS_EACH, payment_method: 'smart_amount' as const };
        const { purchase } = await reserve(tx, member.id, order);
        await completePurchase(tx, await lockReservation(tx, member.id, purchase.reference));
      });
      holders.push({ member, painting_id });
    }
    const maker = holders.pop().member;
    await transact(context, (tx) => bid(tx, maker.id, { painting_id, total_part: PARTS_EACH, price: BID }));
    await transact(context, (tx) => sell(tx, maker.id, { painting_id, total_part: PARTS_EACH, price: ASK }));
    traders.push(...holders);
  }

  /** From the outbox, so as not to wait for its delivery; from the carrier if that has already happened. */
  async function codeOf({ phone }) {
    const { body } = await context.db
      .selectFrom('outbox')
      .select('body')
      .where('recipient', '=', phone)
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirstOrThrow();
    return /\b\d{6}\b/.exec(body || twilio.received.findLast(({ To }) => To === phone).Body)[0];
  }

  const done = { orders: 0, trades: 0 };
  const deeds = [
    async (call, { painting_id }) => {
      await call('order.sell', { painting_id, total_part: 1, price: BID });
      done.trades += 1;
    },
    async (call, { member, painting_id }) => {
      const order = { painting_id, total_part: 1, payment_method: 'smart_amount' };
      const { reference_id } = await call('purchase.reserve', order);
      await call('purchase.confirm', { reference_id, code: await codeOf(member) });
      done.trades += 1;
    },
    async (call, { painting_id }) => {
      const { reference_id } = await call('order.sell', { painting_id, total_part: 5, price: 11 });
      await call('order.cancel', { reference_id });
    },
    async (call, { member, painting_id }) => {
      const order = { painting_id, total_part: 5, price: 9 };
      await call('order.bidCode', order);
      const { reference_id } = await call('order.bid', { ...order, code: await codeOf(member) });
      await call('order.cancel', { reference_id });
    },
  ];
  const turns = Array.from({ length: callers }, () => 0);

  async function takeTurn(send, caller) {
    const turn = (turns[caller] += 1);
    const trader =
      traders[caller + callers * (Math.floor(caller + turn / deeds.length) % MEMBERS_PER_CALLER)];
    const call = async (name, body) => JSON.parse(await send(requestOf(trader.member, name, body))).data;
    await deeds[(caller + turn) % deeds.length](call, trader);
    done.orders += 1;
  }
  return { traders, takeTurn, done };
}
