import { onResale } from './resale.ts';

/**
 * Two paintings, each with sellers and a standing bid for all their parts, so that every sale of one part at the bid's
 * price is a settled trade that needs no code.
 */
export async function standingBids(market, { sellersEach, partsEach }) {
  const sellers = [];
  for (let count = 0; count < 2; count += 1) {
    const { id, members } = await onResale(market, Array(sellersEach).fill('EURO'), partsEach);
    const bidder = await market.addMember({ cents: 100_000_00 });
    await bidder.buy((await market.addPainting()).id, 1);
    await bidder.bid(id, sellersEach * partsEach, 10);
    sellers.push(
      ...members.map((member) => ({ member, sale: { painting_id: id, total_part: 1, price: 10 } })),
    );
  }
  return sellers;
}
