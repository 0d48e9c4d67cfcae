import { balanceOf } from '#server/ledger/ledger.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { DISPUTE_DAYS } from '#shared/gifts.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, mulDiv } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

/** What disputes could still take back in one painting. `cents` are of the member's currency. */
interface Disputable {
  readonly parts: number;
  readonly cents: number;
  readonly lastPaidAt: number;
}

async function disputableOf({ db, clock }: Context, memberId: string): Promise<Map<string, Disputable>> {
  const purchases = await db
    .selectFrom('purchases')
    .innerJoin('payments', 'payments.purchase', 'purchases.reference')
    .select(['painting_id', 'parts', 'total', 'taken_back', 'purchases.created_at'])
    .where('member_id', '=', memberId)
    .where('purchases.state', '=', 'COMPLETED')
    .where('purchases.created_at', '>', clock.now() - DISPUTE_DAYS * DAY_MS)
    .whereRef('taken_back', '<', 'total')
    .orderBy('purchases.created_at')
    .execute();
  const found = new Map<string, Disputable>();
  for (const { painting_id, parts, total, taken_back, created_at } of purchases) {
    const earlier = found.get(painting_id) ?? { parts: 0, cents: 0 };
    const partsTaken = Number((BigInt(taken_back) * BigInt(parts)) / BigInt(total));
    found.set(painting_id, {
      parts: earlier.parts + parts - partsTaken,
      cents: earlier.cents + total - taken_back,
      lastPaidAt: created_at,
    });
  }
  return found;
}

/** The member's holdings, without the parts of their pending gifts. */
async function holdingsOf({ db }: Context, memberId: string) {
  const holdings = await db
    .selectFrom('balances')
    .innerJoin('paintings', 'paintings.id', 'balances.asset')
    .select(['id', 'mark', 'currency', 'available', 'held'])
    .where('owner', '=', memberId)
    .execute();
  const offered = await db
    .selectFrom('gifts')
    .select(['painting_id', 'parts'])
    .where('giver_id', '=', memberId)
    .where('state', '=', 'PENDING')
    .execute();
  return holdings.map(({ available, held, ...painting }) => ({
    ...painting,
    parts: offered.reduce(
      (left, gift) => left - (gift.painting_id === painting.id ? gift.parts : 0),
      available + held,
    ),
  }));
}

function dayAfter(lastPaidAt: number): string {
  return utcDay(lastPaidAt + (DISPUTE_DAYS + 1) * DAY_MS)
    .split('-')
    .toReversed()
    .join('/');
}

/**
 * A chargeback never reaches a recipient, so a giver must keep what it would take: the parts that can still be
 * disputed, and money or other parts for the price of any that they have sold. `more` are parts about to be offered.
 */
export async function requireDisputesCovered(
  context: Context,
  giver: Member,
  painting: PaintingRecord,
  more: number,
): Promise<void> {
  const disputable = await disputableOf(context, giver.id);
  if (disputable.size === 0) return;
  const holdings = await holdingsOf(context, giver.id);
  const kept = new Map(holdings.map(({ id, parts }) => [id, parts - (id === painting.id ? more : 0)]));

  const here = disputable.get(painting.id);
  const spare = (kept.get(painting.id) ?? 0) - (here?.parts ?? 0);
  if (here && spare < 0) {
    const available = Math.max(0, spare + more);
    throw new Refusal('gift_disputable', { days: DISPUTE_DAYS, available, day: dayAfter(here.lastPaidAt) });
  }

  let [owing, lastPaidAt] = [0, 0];
  for (const [id, each] of disputable) {
    const sold = each.parts - (kept.get(id) ?? 0);
    if (sold <= 0) continue;
    owing += mulDiv(each.cents, sold, each.parts);
    lastPaidAt = Math.max(lastPaidAt, each.lastPaidAt);
  }
  const rate = await rateNow(context);
  let { available: cover } = await balanceOf(context, giver.id, giver.currency);
  for (const { id, mark, currency } of holdings) {
    const free = Math.max(0, (kept.get(id) ?? 0) - (disputable.get(id)?.parts ?? 0));
    cover += convertIfPossible(money(free * mark, currency), giver.currency, rate).cents;
  }
  if (cover < owing) {
    const amount = moneyText(money(owing, giver.currency));
    throw new Refusal('gift_uncovered', { amount, day: dayAfter(lastPaidAt) });
  }
}
