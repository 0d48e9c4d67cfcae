import { wrongCode } from '../api.ts';
import { bandOf } from './prices.ts';

export const IBAN = 'DE89370400440532013000';

/** What members do. Each operation acts on the server and on the model. */
export function memberOperations({ market, model, dice, count, pick, open, fund, agree, command }) {
  /** Usually one that `suits`, so that most orders go through; sometimes any, so that each refusal is tried. */
  function usually(list, suits) {
    const suitable = list.filter(suits);
    return pick(suitable.length > 0 && dice.below(8) > 0 ? suitable : list);
  }

  const onResale = () => usually(model.paintings, ({ resale }) => resale);

  /** Mostly one of a few prices, so that time priority often decides; sometimes at an end of the band, or just past it. */
  function priceNear(painting, steps) {
    const band = bandOf(painting, model.bandBps);
    if (band && dice.below(6) === 0)
      return pick([Math.max(1, band.low - 1), band.low, band.high, band.high + 1]);
    return Math.max(1, painting.openingMark + 7 * pick(steps));
  }

  return {
    async reserve() {
      const [member, painting] = [pick(model.members), pick(model.paintings)];
      const most = painting.resale ? 10 : Math.min(24, model.issuer.parts[painting.id] + 1);
      const parts = 1 + dice.below(most);
      if (model.reservations.filter((each) => each.member === member).length >= 4) return;
      const order = { painting_id: painting.id, total_part: parts, payment_method: 'smart_amount' };
      const reservation = await command(member, 'purchase.reserve', order, () =>
        model.reserve(member, painting, parts),
      );
      if (reservation) reservation.code = await market.smsCode(member.client, 'purchase');
    },
    async confirm() {
      const reservation = pick(model.reservations);
      if (!reservation) return;
      const { member, reference_id, code } = reservation;
      if (!reservation.mistyped && dice.below(10) === 0) {
        await member.client.send('purchase.confirm', { reference_id, code: wrongCode(code) });
        reservation.mistyped = true;
      }
      await command(member, 'purchase.confirm', { reference_id, code }, () => model.confirm(reservation));
    },
    async giveUp() {
      const reservation = pick(model.reservations);
      if (!reservation) return;
      const { member, reference_id } = reservation;
      await command(member, 'purchase.cancel', { reference_id }, () => model.release(reservation));
    },
    async sell() {
      const [painting, parts] = [onResale(), 1 + dice.below(8)];
      const member = usually(model.members, (each) => each.parts[painting.id] >= parts);
      const price = dice.below(8) === 0 ? undefined : priceNear(painting, [0, 1, 2, 3]);
      const order = { painting_id: painting.id, total_part: parts, price: price && price / 100 };
      const ask = await command(member, 'order.sell', order, () =>
        model.sell(member, painting, parts, price),
      );
      if (ask) open.orders.push(ask);
      if (ask && price === undefined) count('sale at the mark');
    },
    async bid() {
      const [member, painting, parts] = [pick(model.members), onResale(), 1 + dice.below(20)];
      const price = priceNear(painting, [-1, 0, 1, 2]);
      const cost = model.costOf(member, painting, price * parts);
      // Enough for the bid, and for only some of its cushion.
      if (cost > member.wallet && dice.below(4) > 0)
        await fund(member, cost - member.wallet + dice.below(Math.ceil(cost / 100)));
      const order = { painting_id: painting.id, total_part: parts, price: price / 100 };
      const asked = await member.client.send('order.bidCode', order);
      if (!agree('order.bidCode', asked, model.refusesBid(member, painting, parts, price))) return;
      const code = await market.smsCode(member.client, 'bid');
      const bid = await command(member, 'order.bid', { ...order, code }, () =>
        model.bid(member, painting, parts, price),
      );
      if (bid) open.orders.push(bid);
    },
    async cancel() {
      const order = pick(open.orders.slice(-20));
      if (!order) return;
      const { member, painting, reference_id, open: parts } = order;
      const cancelled = await command(member, 'order.cancel', { reference_id }, () => model.cancel(order));
      if (cancelled && parts > 0 && (model.halted || painting.halted)) count('cancelled during a halt');
    },
    async withdraw() {
      const [member, cents] = [pick(model.members), 1_00 + dice.below(300_00)];
      const order = { payment_method: 'bank', account: IBAN, amount: cents / 100 };
      const asked = await member.client.send('withdrawal.request', order);
      if (!agree('withdrawal.request', asked, model.refusesWithdrawal(member, cents))) return;
      await member.client.call('withdrawal.verify', {
        code: await market.smsCode(member.client, 'withdrawal'),
      });
      const withdrawal = await command(member, 'withdrawal.confirm', order, () =>
        model.withdraw(member, cents),
      );
      if (withdrawal) open.withdrawals.push(withdrawal);
    },
  };
}
