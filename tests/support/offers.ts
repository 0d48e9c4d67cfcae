import { transact } from '#server/platform/context.ts';
import { closeDueOffers } from '#server/works/offers/closing.ts';
import { openOffer } from '#server/works/offers/opening.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';

/** A painting at 10.00 euros a part, with a new member for each of `shares`. It is on resale unless some are `unsold`. */
export async function heldBy(market, shares: number[], unsold = 0) {
  const total_parts = shares.reduce((sum, parts) => sum + parts, unsold);
  const { id } = await market.addPainting({ issue_price: 10_00, total_parts });
  const holders = [];
  for (const parts of shares) {
    const holder = await market.addMember({ cents: 1000_00 + parts * 10_00 });
    await holder.buy(id, parts);
    holders.push(holder);
  }
  return { id, holders };
}

let transfers = 0;

/** Opens an offer of 3,000 euros on the market's own clock, and gives its reference. */
export async function offerFor({ context }, paintingId, changes = {}) {
  transfers += 1;
  const offer = { amount: money(3000_00, 'EURO'), buyer: 'Sample Foundation', costs: [], resaleRight: false };
  const given = { ...offer, paintingId, bankReference: `OFFER-${transfers}`, ...changes };
  return (await transact(context, (tx) => openOffer(tx, given))).reference;
}

/** Lets a vote of the usual length run out. Members must then sign in again. */
export async function passDeadline({ clock, context }) {
  clock.advance(7 * DAY_MS);
  await closeDueOffers(context);
}
