import { sql } from 'kysely';
import { available, platform, type Account } from '#server/ledger/accounts.ts';
import { moveMoney, post, type Transfer } from '#server/ledger/ledger.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { cancelAllOrders } from '#server/market/trading/closing.ts';
import { lockMember } from '#server/members/accounts/members.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import { money, subtract, type Money } from '#shared/money/money.ts';

async function changeOwed({ db }: Transaction, memberId: string, cents: number): Promise<void> {
  if (cents === 0) return;
  await db
    .updateTable('members')
    .set({ owed: sql`owed + ${cents}` })
    .where('id', '=', memberId)
    .execute();
}

/** As much of an amount as a wallet has available. Unlike `balanceOf`, it reads one of any size, to correct it. */
async function coveredByWallet({ db }: Transaction, memberId: string, amount: Money): Promise<Money> {
  const wallet = await db
    .selectFrom('balances')
    .select(
      sql<number>`case when available < ${amount.cents} then available else ${amount.cents} end`.as('cents'),
    )
    .where('owner', '=', memberId)
    .where('asset', '=', amount.currency)
    .executeTakeFirst();
  return money(wallet?.cents ?? 0, amount.currency);
}

export interface TakenBack {
  readonly fromWallet: Money;
  /** What the wallet could not give, and has been added to the member's debt. */
  readonly owed: Money;
  /** The caller must post these in the same transaction, with a row whose `wallet_change` is minus `fromWallet`. */
  readonly transfers: readonly Transfer[];
}

/** Takes an amount in their own currency from a locked member, for `to`: the wallet gives what it can, the rest is owed. */
export async function takeBack(
  tx: Transaction,
  memberId: string,
  amount: Money,
  to: Account,
): Promise<TakenBack> {
  const fromWallet = await coveredByWallet(tx, memberId, amount);
  const owed = subtract(amount, fromWallet);
  await changeOwed(tx, memberId, owed.cents);
  return {
    fromWallet,
    owed,
    transfers: [moveMoney(fromWallet, available(memberId), to), moveMoney(owed, platform.receivables, to)],
  };
}

/** Repays as much of a member's debt as their wallet allows. */
export async function collectDebt(tx: Transaction, memberId: string): Promise<void> {
  const { owed, currency } = await lockMember(tx, memberId);
  if (owed === 0) return;
  const { cents } = await coveredByWallet(tx, memberId, money(owed, currency));
  if (cents === 0) return;
  await post(tx, {
    reference: newReference(tx.random, 'REP'),
    step: 'post',
    kind: 'repayment',
    transfers: [moveMoney(money(cents, currency), available(memberId), platform.receivables)],
    rows: [
      {
        member_id: memberId,
        kind: 'REPAYMENT',
        total: cents,
        wallet_change: -cents,
        rate: await rateNow(tx),
      },
    ],
  });
  await changeOwed(tx, memberId, -cents);
}

/** Whatever reaches a debtor's wallet, or is held by their bids, repays the debt. */
export async function collectDebts(context: Context): Promise<void> {
  const debtors = await context.db
    .selectFrom('members')
    .select('id')
    .where(sql<boolean>`owed > 0`)
    .execute();
  for (const { id } of debtors) {
    await cancelAllOrders(context, id, ['BID']);
    await transact(context, (tx) => collectDebt(tx, id));
  }
}
