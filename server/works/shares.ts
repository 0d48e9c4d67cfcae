import { sql } from 'kysely';
import type { Account } from '#server/ledger/accounts.ts';
import { pay, type Transfer } from '#server/ledger/ledger.ts';
import { currentRate, isStale } from '#server/market/rates/rates.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { isoCode, currencies, money, sum, type Currency, type Money } from '#shared/money/money.ts';
import { convertReceived, type Rate } from '#shared/money/rate.ts';
import { shareProceeds } from '#shared/offers/split.ts';

export interface Share {
  readonly memberId: string;
  readonly email: string;
  readonly parts: number;
  /** In the listing currency. */
  readonly amount: Money;
  /** In the member's, rounded down. */
  readonly paid: Money;
}

/** The same in cents, as a task and its table keep it. */
export interface ShareRecord {
  member_id: string;
  parts: number;
  amount: number;
  paid: number;
}

export interface Shares {
  readonly rate: Rate | null;
  readonly shares: readonly Share[];
  readonly issuer: { readonly parts: number; readonly amount: Money };
}

/** Who gets what of an amount that is paid for all a painting's parts, as they are held now. It changes nothing. */
export async function shareAmongHolders(
  context: Context,
  paintingId: string,
  amount: Money,
): Promise<Shares> {
  const current = await currentRate(context);
  const rate = current?.usd_per_euro ?? null;
  const stale = current !== undefined && isStale(context, current);
  // Listed and reserved parts are held, and still their owner's.
  const parts = sql<number>`available + held`;
  const holders = await context.db
    .selectFrom('balances')
    .leftJoin('members', 'members.id', 'owner')
    .select(['owner', 'email', 'currency', parts.as('parts')])
    .where('asset', '=', paintingId)
    .where(parts, '>', 0)
    .execute();

  const shares: Share[] = [];
  let issuer = { parts: 0, amount: money(0, amount.currency) };
  for (const [holder, due] of shareProceeds(amount, holders)) {
    if (holder.email === null || holder.currency === null) {
      issuer = { parts: holder.parts, amount: due };
      continue;
    }
    if (!current && holder.currency !== amount.currency) {
      throw new OperatorError({
        en: `Some holders have a wallet in ${isoCode(holder.currency)}, and there is no exchange rate. Refresh the rates first.`,
        fr: `Des détenteurs ont un porte-monnaie en ${isoCode(holder.currency)}, et il n’y a pas de taux de change. Actualisez d’abord les taux.`,
      });
    }
    if (stale && holder.currency !== amount.currency) {
      throw new OperatorError({
        en: `Some holders have a wallet in ${isoCode(holder.currency)}, and the rate of ${current?.day} is stale. Refresh the rates first.`,
        fr: `Des détenteurs ont un porte-monnaie en ${isoCode(holder.currency)}, et le taux du ${current?.day} est périmé. Actualisez d’abord les taux.`,
      });
    }
    const paid = convertReceived(due, holder.currency, rate);
    shares.push({ memberId: holder.owner, email: holder.email, parts: holder.parts, amount: due, paid });
  }
  return { rate, shares, issuer };
}

/** Sets the members' shares aside in `due`, each in its own currency, until their steps pay them. */
export function setAside(
  shares: readonly Share[],
  listing: Currency,
  from: Account,
  due: Account,
): Transfer[] {
  return currencies.flatMap((currency) => {
    const theirs = shares.filter(({ paid }) => paid.currency === currency);
    const owed = sum(
      theirs.map(({ paid }) => paid),
      currency,
    );
    const cost = sum(
      theirs.map(({ amount }) => amount),
      listing,
    );
    return pay(cost, from, [[owed, due]]);
  });
}

export function recordsOf(shares: readonly Share[]): ShareRecord[] {
  return shares.map(({ memberId, parts, amount, paid }) => ({
    member_id: memberId,
    parts,
    amount: amount.cents,
    paid: paid.cents,
  }));
}
