import { expect } from 'vitest';
import { bandOf, markOf } from './prices.ts';

/** What members see of their wallets and holdings must be what the model says. */
export async function compareMembers(model) {
  for (const member of model.members) {
    const { wallet_amount, wallet_held } = await member.client.call('account.profile');
    const { getParts } = await member.client.call('books.parts', { limit: 200 });
    const partsOf = ({ id }) => getParts.find((row) => row._id === id)?.quantity ?? 0;
    expect(
      [wallet_amount.cents, wallet_held.cents, ...model.paintings.map(partsOf)],
      'wallet, held, parts',
    ).toEqual([
      member.wallet,
      member.held,
      ...model.paintings.map((painting) => model.holding(member, painting)),
    ]);
  }
}

const shownLevels = (side) => side.map((level) => [level.price.cents, level.total_part]);

const levelsOf = (orders) =>
  [...Map.groupBy(orders, (order: { price; open }) => order.price)].map(([price, level]) => [
    price,
    level.reduce((parts, order) => parts + order.open, 0),
  ]);

/** So must what anybody sees of each painting's prices and book. */
export async function comparePaintings(market, model) {
  for (const painting of model.paintings) {
    const painting_id = painting.id;
    const { listing_price, last_price, band, halt } = await market.call('paintings.detail', { painting_id });
    const { asks, bids } = await market.call('order.book', { painting_id });
    expect({
      mark: listing_price.cents,
      last: last_price?.cents,
      band: band ? { low: band.low.cents, high: band.high.cents } : undefined,
      halted: Boolean(halt),
      asks: shownLevels(asks),
      bids: shownLevels(bids),
    }).toEqual({
      mark: markOf(painting),
      last: painting.lastPrice,
      band: bandOf(painting, model.bandBps),
      halted: model.halted || painting.halted,
      asks: levelsOf(model.book(painting, 'asks')),
      bids: levelsOf(model.book(painting, 'bids')),
    });
  }
}
