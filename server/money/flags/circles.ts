import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { CIRCLE_DAYS } from '#shared/office/flags.ts';
import { symbolOf } from '#shared/parts.ts';
import { DAY_MS } from '#shared/time.ts';
import { inScope, MAX_OTHERS, MIN_FLAGGED_CENTS, type Detector, type Finding } from './finding.ts';

/**
 * For each seller of a painting, the buyer who took more than half of what they sold, if one did. Those who trade with
 * the whole market have none.
 */
async function mainBuyers({ db }: Context, paintingId: string, since: number): Promise<Map<string, string>> {
  const pairs = await db
    .selectFrom('trades')
    .select(['seller_id', 'buyer_id', sql<number>`cast(sum(price * parts) as bigint)`.as('cents')])
    .where('painting_id', '=', paintingId)
    .where('at', '>', since)
    .where('seller_id', 'is not', null)
    .$narrowType<{ seller_id: string }>()
    .groupBy(['seller_id', 'buyer_id'])
    .execute();
  const buyers = new Map<string, string>();
  for (const [seller, sales] of Map.groupBy(pairs, ({ seller_id }) => seller_id)) {
    const sold = sales.reduce((total, { cents }) => total + cents, 0);
    const main = sales.find(({ cents }) => cents >= MIN_FLAGGED_CENTS && cents * 2 > sold);
    if (main) buyers.set(seller, main.buyer_id);
  }
  return buyers;
}

/** The members met by going from buyer to buyer, if that leads back to the first. */
function ringFrom(first: string, buyers: ReadonlyMap<string, string>): string[] | undefined {
  const met = new Set([first]);
  let next = buyers.get(first);
  for (; next !== undefined && !met.has(next); next = buyers.get(next)) met.add(next);
  return next === first ? [...met] : undefined;
}

export const circles: Detector = async (context, scope) => {
  const since = context.clock.now() - CIRCLE_DAYS * DAY_MS;
  const sellers = await context.db
    .selectFrom('activity')
    .innerJoin('paintings', 'paintings.id', 'activity.painting_id')
    .select(['member_id', 'paintings.id', 'paintings.number'])
    .distinct()
    .where(
      'member_id',
      'in',
      context.db.selectFrom('members').select('id').where(inScope('members.id', scope)),
    )
    .where('kind', '=', 'SALE')
    .where('at', '>', since)
    .execute();
  const findings: Finding[] = [];
  for (const [paintingId, rows] of Map.groupBy(sellers, ({ id }) => id)) {
    const buyers = await mainBuyers(context, paintingId, since);
    for (const { member_id, number } of rows) {
      const ring = ringFrom(member_id, buyers);
      if (!ring) continue;
      // A digest, since a ring has no greatest length and an index's key has.
      const accounts = createHash('sha256').update(ring.toSorted().join()).digest('hex');
      const facts = { value: symbolOf(number), others: ring.slice(1, MAX_OTHERS + 1) };
      findings.push({ member_id, subject: `${paintingId} ${accounts}`, facts });
    }
    await nextTurn();
  }
  return findings;
};
