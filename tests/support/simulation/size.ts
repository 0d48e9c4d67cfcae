import { converts, cushioned } from './prices.ts';

/** Ladders, and orders that fill now or cancel the rest. */
export function ordersForSize({ market, model, dice, count, pick, open, agree, command }) {
  function draw() {
    const painting = pick(model.paintings.filter(({ resale }) => resale)) ?? model.paintings[0];
    const side = pick(['BID', 'ASK']);
    const holders = model.members.filter(({ parts }) => parts[painting.id] > 3);
    const priceAt = (step) => Math.max(1, painting.openingMark + 7 * step);
    return { painting, side, member: pick(holders) ?? pick(model.members), priceAt };
  }

  /** The codes of all the rules that any of these break, if any. */
  function anyOf(...verdicts) {
    const codes = verdicts.flatMap((verdict) => verdict || []);
    return codes.length > 0 ? codes : undefined;
  }

  /** Undefined if the code is refused, as the model must have foreseen. */
  async function codeFor(member, route, input, refused) {
    const asked = await member.client.send(route, input);
    return agree(route, asked, refused) ? market.smsCode(member.client, 'bid') : undefined;
  }

  return {
    async ladder() {
      const { painting, side, member, priceAt } = draw();
      const steps = (side === 'BID' ? [2, 1, -1] : [-1, 1, 2]).slice(dice.below(2));
      const rungs = steps.map((step) => ({ price: priceAt(step), parts: 1 + dice.below(5) }));
      const costs = rungs.map(({ price, parts }) => model.costOf(member, painting, price * parts));
      let spare = costs.reduce((cents, cost) => cents - cost, member.wallet);
      const total = rungs.reduce((parts, rung) => parts + rung.parts, 0);
      const refused =
        side === 'BID'
          ? anyOf(
              ...rungs.map(({ parts, price }) => model.refusesBid(member, painting, parts, price)),
              spare < 0 && ['insufficient_funds'],
            )
          : model.refusesSale(member, painting, total, rungs[0].price);
      const input = {
        painting_id: painting.id,
        side,
        rungs: rungs.map(({ price, parts }) => ({ price: price / 100, total_part: parts })).toReversed(),
      };
      const code = side === 'BID' ? await codeFor(member, 'order.ladderCode', input, refused) : undefined;
      if (side === 'BID' && !code) return;
      function place({ price, parts }, index) {
        if (side === 'ASK') return model.sell(member, painting, parts, price);
        const cost = costs[index];
        const cushion = converts(member, painting) ? Math.min(spare, cushioned(cost) - cost) : 0;
        spare -= cushion;
        return model.placeBid(member, painting, parts, price, cost + cushion);
      }
      await command(
        member,
        'order.ladder',
        { ...input, code },
        () => refused ?? { orders: rungs.map(place) },
      );
    },

    async fillNow() {
      const { painting, side, member, priceAt } = draw();
      const [parts, price] = [1 + dice.below(8), priceAt(side === 'BID' ? 2 : -1)];
      const [best] = model.book(painting, side === 'BID' ? 'asks' : 'bids');
      const meets = best && (side === 'BID' ? best.price <= price : best.price >= price);
      const terms = [member, painting, parts, price];
      const refused = anyOf(
        side === 'BID' ? model.refusesBid(...terms) : model.refusesSale(...terms),
        !meets && ['nothing_to_fill'],
      );
      const input = { painting_id: painting.id, total_part: parts, price: price / 100, immediate: true };
      const code = side === 'BID' ? await codeFor(member, 'order.bidCode', input, refused) : undefined;
      if (side === 'BID' && !code) return;
      const placed = await command(
        member,
        side === 'BID' ? 'order.bid' : 'order.sell',
        { ...input, code },
        () => {
          if (refused) return refused;
          const order = side === 'BID' ? model.bid(...terms) : model.sell(...terms);
          if (order.open === 0) return order;
          count(`rest of ${side} cancelled`);
          return model.cancel(order);
        },
      );
      if (placed) open.orders.push(placed);
    },
  };
}
