import { available, platform } from '#server/ledger/accounts.ts';
import type { NewActivity } from '#server/ledger/activity.ts';
import { moveMoney, pay, post } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import { money, type Money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { planDividend, type DividendPlan, type Share } from './plan.ts';

/** Keeps each statement well under the databases' limits on parameters. */
const SHARES_PER_ENTRY = 500;

export interface Declaration {
  readonly paintingId: string;
  readonly year: number;
  /** For all the painting's parts, in its listing currency. */
  readonly cents: number;
}

/** As `lockMembers` does, by id, but with no list of ids to outgrow a statement. */
async function lockHolders({ db }: Transaction, paintingId: string): Promise<void> {
  const holders = db
    .selectFrom('balances')
    .select('owner')
    .where('asset', '=', paintingId)
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]));
  await db
    .selectFrom('members')
    .select('id')
    .where('id', 'in', holders)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

async function creditWallets(
  tx: Transaction,
  {
    reference,
    ...row
  }: Pick<NewActivity, 'painting_id' | 'part_price' | 'listing_currency' | 'rate' | 'note'> & {
    reference: string;
  },
  batch: number,
  shares: readonly Share[],
): Promise<void> {
  await tx.db
    .insertInto('dividend_shares')
    .values(
      shares.map(({ memberId, parts, amount, paid }) => ({
        dividend: reference,
        member_id: memberId,
        parts,
        amount: amount.cents,
        paid: paid.cents,
      })),
    )
    .execute();
  const transfers = shares
    .filter(({ amount }) => amount.cents > 0)
    .flatMap(({ memberId, amount, paid }) => pay(amount, platform.dividends, [[paid, available(memberId)]]));
  // A share that rounds to nothing is no income, and bookkeeping programs refuse such a row.
  const rows = shares
    .filter(({ paid }) => paid.cents > 0)
    .map(({ memberId, parts, paid }): NewActivity => ({
      ...row,
      member_id: memberId,
      kind: 'DIVIDEND',
      quantity: parts,
      total: paid.cents,
      wallet_change: paid.cents,
    }));
  if (transfers.length > 0)
    await post(tx, { reference, step: `holders:${batch}`, kind: 'dividend', transfers, rows });
}

/** Pays a painting's dividend for a year, once. Parts cannot move while it holds the painting's lock: that is the record instant. */
export async function payDividend(
  tx: Transaction,
  { paintingId, year, cents }: Declaration,
): Promise<DividendPlan & { readonly reference: string }> {
  const painting = await lockPainting(tx, paintingId);
  await lockHolders(tx, paintingId);
  const plan = await planDividend(tx, painting, year, cents);
  const { issuer, rate, shares } = plan;
  const reference = newReference(tx.random, 'DIV');
  await tx.db
    .insertInto('dividends')
    .values({
      reference,
      painting_id: paintingId,
      year,
      amount: cents,
      issuer_amount: issuer.amount.cents,
      currency: painting.currency,
      rate,
      at: tx.clock.now(),
    })
    .execute();
  if (issuer.amount.cents > 0) {
    const transfers = [moveMoney(issuer.amount, platform.dividends, platform.issuerDividends)];
    await post(tx, { reference, step: 'post', kind: 'dividend', transfers });
  }
  const row = {
    reference,
    painting_id: paintingId,
    part_price: plan.perPart.cents,
    listing_currency: painting.currency,
    rate,
    note: String(year),
  };
  for (let batch = 0; batch * SHARES_PER_ENTRY < shares.length; batch += 1) {
    const start = batch * SHARES_PER_ENTRY;
    await creditWallets(tx, row, batch, shares.slice(start, start + SHARES_PER_ENTRY));
  }
  return { ...plan, reference };
}

export interface PaidDividend {
  readonly reference: string;
  readonly paintingId: string;
  readonly symbol: string;
  readonly year: number;
  readonly at: number;
  readonly amount: Money;
  readonly issuerAmount: Money;
  readonly holders: number;
}

/** Oldest first; of every painting unless one is named. */
export async function paidDividends({ db }: Context, paintingId?: string): Promise<PaidDividend[]> {
  const all = db
    .selectFrom('dividends')
    .innerJoin('paintings', 'paintings.id', 'painting_id')
    .selectAll('dividends')
    .select((row) => [
      'number',
      row
        .selectFrom('dividend_shares')
        .select(row.fn.countAll<number>().as('count'))
        .whereRef('dividend', '=', 'reference')
        .as('holders'),
    ])
    .orderBy('at')
    .orderBy('number')
    .orderBy('dividends.year');
  const rows = await (paintingId === undefined ? all : all.where('painting_id', '=', paintingId)).execute();
  return rows.map((row) => ({
    reference: row.reference,
    paintingId: row.painting_id,
    symbol: symbolOf(row.number),
    year: row.year,
    at: row.at,
    amount: money(row.amount, row.currency),
    issuerAmount: money(row.issuer_amount, row.currency),
    holders: row.holders ?? 0,
  }));
}
