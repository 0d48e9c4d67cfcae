/** A painting on resale, whose parts (10.00 euros each at issue) are shared equally among new members. */
export async function onResale(market, currencies: ('EURO' | 'USD')[], partsEach = 10) {
  await market.setRate(1.25);
  const painting = await market.addPainting({
    issue_price: 10_00,
    total_parts: currencies.length * partsEach,
  });
  const members = [];
  for (const currency of currencies) {
    const cost = partsEach * (currency === 'USD' ? 12_50 : 10_00);
    const member = await market.addMember({ currency, cents: 1000_00 + cost });
    await member.buy(painting.id, partsEach);
    members.push(member);
  }
  return {
    painting,
    id: painting.id,
    /** Each has 1,000.00 left. */
    members,
    /** `[cents, parts]` at each price, best first. */
    book: async (side = 'asks') =>
      (await market.call('order.book', { painting_id: painting.id }))[side].map((level) => [
        level.price.cents,
        level.total_part,
      ]),
    partsOf: async (member) =>
      (await member.call('paintings.detail', { painting_id: painting.id })).part_quantity,
  };
}
