import { sql } from 'kysely';
import { requireActive } from '#server/market/catalogue/life.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { currentRate, isStale } from '#server/market/rates/rates.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { allocate } from '#shared/money/allocate.ts';
import { money, share, type Money } from '#shared/money/money.ts';
import { convertReceived, type Rate } from '#shared/money/rate.ts';
import { describeState, listDividends } from './listing.ts';

export interface Share {
  readonly memberId: string;
  readonly email: string;
  readonly parts: number;
  /** In the listing currency. */
  readonly amount: Money;
  /** In the member's, rounded down. */
  readonly paid: Money;
}

export interface DividendPlan {
  readonly amount: Money;
  /** Rounded, for display: the shares are not computed from it. */
  readonly perPart: Money;
  readonly rate: Rate | null;
  readonly shares: readonly Share[];
  readonly issuer: { readonly parts: number; readonly amount: Money };
  readonly attempt: number;
}

/** Who would get what of `cents`, in the listing currency. It changes nothing, and refuses what a payment would. */
export async function planDividend(
  context: Context,
  painting: PaintingRecord,
  year: number,
  cents: number,
): Promise<DividendPlan> {
  requireActive(painting);
  if (cents <= 0)
    throw new OperatorError({
      en: 'A dividend must be at least 0.01.',
      fr: 'Un dividende doit valoir au moins 0,01.',
    });
  const earlier = await listDividends(context, { paintingId: painting.id, year });
  const standing = earlier.find(({ state }) => state !== 'reversed');
  if (standing) throw new OperatorError(describeState(standing));
  const amount = money(cents, painting.currency);
  const current = await currentRate(context);
  const rate = current?.usd_per_euro ?? null;
  const stale = current !== undefined && isStale(context, current);
  // Listed and reserved parts are held, and still their owner's.
  const parts = sql<number>`available + held`;
  const holders = await context.db
    .selectFrom('balances')
    .leftJoin('members', 'members.id', 'owner')
    .select(['owner', 'email', 'currency', parts.as('parts')])
    .where('asset', '=', painting.id)
    .where(parts, '>', 0)
    .orderBy(parts, 'desc')
    .orderBy('owner')
    .execute();

  const shares: Share[] = [];
  let issuer = { parts: 0, amount: money(0, amount.currency) };
  for (const [holder, due] of allocate(amount, holders, (each) => each.parts)) {
    if (holder.email === null || holder.currency === null) {
      issuer = { parts: holder.parts, amount: due };
      continue;
    }
    if (!current && holder.currency !== amount.currency) {
      throw new OperatorError({
        en: `Some holders have a wallet in ${holder.currency}, and there is no exchange rate. Refresh the rates first.`,
        fr: `Des détenteurs ont un porte-monnaie en ${holder.currency}, et il n’y a pas de taux de change. Actualisez d’abord les taux.`,
      });
    }
    if (stale && holder.currency !== amount.currency) {
      throw new OperatorError({
        en: `Some holders have a wallet in ${holder.currency}, and the rate of ${current?.day} is stale. Refresh the rates first.`,
        fr: `Des détenteurs ont un porte-monnaie en ${holder.currency}, et le taux du ${current?.day} est périmé. Actualisez d’abord les taux.`,
      });
    }
    const paid = convertReceived(due, holder.currency, rate);
    shares.push({ memberId: holder.owner, email: holder.email, parts: holder.parts, amount: due, paid });
  }
  return {
    amount,
    perPart: share(amount, 1, painting.total_parts),
    rate,
    shares,
    issuer,
    attempt: earlier.length + 1,
  };
}
