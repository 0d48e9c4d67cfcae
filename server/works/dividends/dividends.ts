import { available, platform } from '#server/ledger/accounts.ts';
import type { NewActivity } from '#server/ledger/activity.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { shareWithConsignor } from '#server/market/consignments/earnings.ts';
import { lockMembers } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import { startTask, takeStep, type TaskKind } from '#server/platform/tasks/tasks.ts';
import { money, share } from '#shared/money/money.ts';
import { recordsOf, setAside, type ShareRecord } from '../shares.ts';
import { planDividend, type DividendPlan } from './plan.ts';

export interface Declaration {
  readonly paintingId: string;
  readonly year: number;
  /** For all the painting's parts, in its listing currency. */
  readonly cents: number;
}

export interface DeclaredDividend extends DividendPlan {
  readonly reference: string;
}

export const dividendPayment: TaskKind<ShareRecord> = {
  name: 'dividend',
  amountOf: ({ amount }) => amount,
  async apply(tx, shares, { reference, position }) {
    const { painting_id, year, currency, rate, ...whole } = await tx.db
      .selectFrom('dividends')
      .innerJoin('paintings', 'paintings.id', 'painting_id')
      .selectAll('dividends')
      .select('total_parts')
      .where('reference', '=', reference)
      .executeTakeFirstOrThrow();
    const member = await lockMembers(
      tx,
      shares.map(({ member_id }) => member_id),
    );
    await tx.db
      .insertInto('dividend_shares')
      .values(shares.map((each) => ({ ...each, dividend: reference })))
      .execute();
    const transfers = shares
      .filter(({ paid }) => paid > 0)
      .map(({ member_id, paid }) =>
        moveMoney(money(paid, member(member_id).currency), platform.dividendsDue, available(member_id)),
      );
    // A share that rounds to nothing is no income, and bookkeeping programs refuse such a row.
    const rows = shares
      .filter(({ paid }) => paid > 0)
      .map(({ member_id, parts, paid }): NewActivity => ({
        member_id,
        kind: 'DIVIDEND',
        painting_id,
        quantity: parts,
        part_price: share(money(whole.amount, currency), 1, whole.total_parts).cents,
        listing_currency: currency,
        total: paid,
        wallet_change: paid,
        rate,
        note: String(year),
      }));
    if (transfers.length > 0)
      await post(tx, { reference, step: `holders:${position}`, kind: 'dividend', transfers, rows });
  },
};

/**
 * Fixes who gets what of a painting's dividend for a year; the task `dividendPayment` then pays them. Parts cannot move
 * while this holds the painting's lock: that is the record instant.
 */
export async function declareDividend(
  tx: Transaction,
  { paintingId, year, cents }: Declaration,
): Promise<DeclaredDividend> {
  const painting = await lockPainting(tx, paintingId);
  const plan = await planDividend(tx, painting, year, cents);
  const { issuer, rate, shares, attempt } = plan;
  const reference = newReference(tx.random, 'DIV');
  await tx.db
    .insertInto('dividends')
    .values({
      reference,
      painting_id: paintingId,
      year,
      attempt,
      amount: cents,
      issuer_amount: issuer.amount.cents,
      currency: painting.currency,
      rate,
      at: tx.clock.now(),
    })
    .execute();
  // The whole is owed from now on, so that the house's accounts count it before its steps are taken.
  const transfers = [
    moveMoney(issuer.amount, platform.dividends, platform.issuerDividends),
    ...setAside(shares, painting.currency, platform.dividends, platform.dividendsDue),
  ];
  await post(tx, { reference, step: 'post', kind: 'dividend', transfers });
  await shareWithConsignor(tx, paintingId, {
    kind: 'dividend',
    reference,
    currency: painting.currency,
    parts: 0,
    gross: issuer.amount.cents,
    commission: 0,
  });
  await startTask(tx, dividendPayment, reference, recordsOf(shares));
  return { ...plan, reference };
}

/** Declares a dividend and takes all its steps in one transaction, for a market that nobody is using yet. */
export async function payDividend(tx: Transaction, declaration: Declaration): Promise<DeclaredDividend> {
  const dividend = await declareDividend(tx, declaration);
  while (await takeStep(tx, dividendPayment, dividend.reference));
  return dividend;
}
