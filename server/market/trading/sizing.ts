import { ISSUER } from '#server/ledger/accounts.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Sizing } from '#shared/contract/orders.ts';
import { amountIn } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { spreadParts, type Rung } from '#shared/ladder.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, sum, times, type Money } from '#shared/money/money.ts';
import { convertPaid } from '#shared/money/rate.ts';
import { Market } from '#shared/parts.ts';
import type { PaintingRecord } from '../catalogue/paintings.ts';
import { bandOf } from './band.ts';
import { holdFor } from './bid-funds.ts';
import { asksOpenTo, take } from './book.ts';
import { chargesFor } from './charges.ts';
import { metBy, walkBook } from './ladders.ts';
import { checkPrice } from './orders.ts';

/** The most parts that an order could be for, and what any number of them comes to in the account currency. */
interface Scale {
  readonly most: number;
  readonly totalOf: (parts: number) => Money;
}

async function scaleOf(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  sizing: Sizing,
): Promise<Scale> {
  const { side } = sizing;
  const settings = await readSettings(context);
  const { totalOf, rate } = await chargesFor(context, settings, member, painting, side);
  const listed = (cents: number): Money => money(cents, painting.currency);
  const prices = sizing.prices?.map((price) => amountIn(painting.currency, price));
  for (const price of prices ?? []) checkPrice(painting, price);

  if (side === 'ASK') {
    const rungsFor = (parts: number): Rung[] => spreadParts(side, parts, prices ?? [listed(painting.mark)]);
    const bids = await metBy(context, painting.id, side, rungsFor(0));
    const grossOf = (parts: number): Money =>
      sum(walkBook(side, rungsFor(parts), bids).amounts, painting.currency);
    return {
      most: (await balanceOf(context, member.id, painting.id)).available,
      totalOf: (parts) => convertPaid(grossOf(parts), member.currency, rate),
    };
  }
  if (prices) {
    const holdsOf = (parts: number): Money[] =>
      spreadParts(side, parts, prices).map(({ price, total_part }) =>
        holdFor(totalOf(times(price, total_part)), rate !== null, Infinity),
      );
    return { most: painting.total_parts, totalOf: (parts) => sum(holdsOf(parts), member.currency) };
  }
  if (painting.market !== Market.resale) {
    return {
      most: (await balanceOf(context, ISSUER, painting.id)).available,
      totalOf: (parts) => totalOf(listed(painting.issue_price * parts)),
    };
  }
  const limit = bandOf(context, settings, painting)?.high.cents ?? Infinity;
  const asks = (await asksOpenTo(context, painting.id, member.id)).filter((ask) => ask.price <= limit);
  return {
    most: asks.reduce((parts, ask) => parts + ask.open_parts, 0),
    totalOf: (parts) =>
      totalOf(listed(take(asks, parts).reduce((cents, each) => cents + each.order.price * each.parts, 0))),
  };
}

/** The most parts that come to no more than an amount. Whether they may be traded is for their quote to say. */
export async function partsFor(
  context: Context,
  member: Member,
  painting: PaintingRecord,
  sizing: Sizing,
): Promise<number> {
  const amount = amountIn(member.currency, sizing.amount);
  const { most, totalOf } = await scaleOf(context, member, painting, sizing);
  let [fits, highest] = [sizing.prices?.length ?? 1, most];
  if (totalOf(fits).cents > amount.cents)
    throw new Refusal('amount_too_small', { least: moneyText(totalOf(fits)) });
  while (fits < highest) {
    const middle = Math.ceil((fits + highest) / 2);
    if (totalOf(middle).cents <= amount.cents) fits = middle;
    else highest = middle - 1;
  }
  return fits;
}
