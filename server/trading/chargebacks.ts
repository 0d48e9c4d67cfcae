import { sql } from 'kysely';
import { money, share, subtract } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { lockMember } from '../accounts/members.ts';
import { appendActivity } from '../books/activity.ts';
import { lockPainting } from '../catalogue/paintings.ts';
import { available, ISSUER, platform } from '../ledger/accounts.ts';
import { deposit } from '../ledger/deposits.ts';
import { balanceOf, moveMoney, moveParts, post } from '../ledger/ledger.ts';
import { transact, type Context, type Transaction } from '../platform/context.ts';
import { newReference } from '../platform/random.ts';
import { rateNow } from '../rates/rates.ts';
import { cancelAllOrders, closeOrder } from './closing.ts';
import { listIssuerParts } from './selling.ts';
import { payerOf } from './settlement.ts';
import type { PurchaseRecord } from './tables.ts';

async function changeOwed({ db }: Transaction, memberId: string, cents: number): Promise<void> {
  await db
    .updateTable('members')
    .set({ owed: sql`owed + ${cents}` })
    .where('id', '=', memberId)
    .execute();
}

/**
 * The provider has taken back the payment for a completed purchase. Later trades stand: it takes back the parts still
 * held, at what they cost, then wallet money, and books the rest as owed. A second call does nothing.
 */
export async function chargeBack(tx: Transaction, purchase: PurchaseRecord): Promise<void> {
  const { db } = tx;
  const { reference, member_id, painting_id, currency } = purchase;
  if (purchase.state !== 'COMPLETED' || purchase.payment_method === 'smart_amount')
    throw new Error(`${reference} was not paid through a provider`);
  const painting = await lockPainting(tx, painting_id);
  const member = await lockMember(tx, member_id);
  if (await db.selectFrom('chargebacks').select('at').where('purchase', '=', reference).executeTakeFirst())
    return;

  if ((await balanceOf(tx, member_id, painting_id)).available < purchase.parts) {
    const asks = db
      .selectFrom('orders')
      .selectAll()
      .where('member_id', '=', member_id)
      .where('painting_id', '=', painting_id);
    for (const ask of await asks.where('side', '=', 'ASK').where('state', '=', 'OPEN').execute())
      await closeOrder(tx, { painting, member }, ask, 'CANCELLED');
  }
  const parts = Math.min(purchase.parts, (await balanceOf(tx, member_id, painting_id)).available);
  const total = money(purchase.total, currency);
  const inParts = share(total, parts, purchase.parts);
  const missing = subtract(total, inParts);
  const fromWallet = money(
    Math.min(missing.cents, (await balanceOf(tx, member_id, currency)).available),
    currency,
  );
  const owed = subtract(missing, fromWallet);
  const provider = payerOf(purchase);
  await post(tx, {
    reference,
    step: 'chargeback:1',
    kind: 'chargeback',
    transfers: [
      moveParts(painting_id, parts, available(member_id), available(ISSUER)),
      moveMoney(inParts, platform.buybacks, provider),
      moveMoney(fromWallet, available(member_id), provider),
      moveMoney(owed, platform.receivables, provider),
    ],
  });
  await db.insertInto('chargebacks').values({ purchase: reference, parts, at: tx.clock.now() }).execute();
  await changeOwed(tx, member_id, owed.cents);
  await appendActivity(tx, member_id, {
    kind: 'CHARGEBACK',
    reference,
    painting_id,
    payment_method: purchase.payment_method,
    quantity: parts,
    total: total.cents,
    parts_change: -parts,
    wallet_change: -fromWallet.cents,
    rate: await rateNow(tx),
  });
  if (painting.market === Market.resale) await listIssuerParts(tx, painting);
}

/** The provider has returned a payment that was charged back. It goes to the wallet, once: the parts may be sold by now. */
export async function reverseChargeback(tx: Transaction, purchase: PurchaseRecord): Promise<void> {
  await lockMember(tx, purchase.member_id);
  const reversed = await tx.db
    .updateTable('chargebacks')
    .set({ reversed_at: tx.clock.now() })
    .where('purchase', '=', purchase.reference)
    .where('reversed_at', 'is', null)
    .returning('purchase')
    .executeTakeFirst();
  if (!reversed) return;
  await deposit(tx, purchase.member_id, money(purchase.total, purchase.currency), payerOf(purchase));
  await collectDebt(tx, purchase.member_id);
}

async function collectDebt(tx: Transaction, memberId: string): Promise<void> {
  const { owed, currency } = await lockMember(tx, memberId);
  const cents = Math.min(owed, (await balanceOf(tx, memberId, currency)).available);
  if (cents === 0) return;
  const reference = newReference(tx.random, 'REP');
  const transfers = [moveMoney(money(cents, currency), available(memberId), platform.receivables)];
  await post(tx, { reference, step: 'post', kind: 'repayment', transfers });
  await changeOwed(tx, memberId, -cents);
  await appendActivity(tx, memberId, {
    kind: 'REPAYMENT',
    reference,
    total: cents,
    wallet_change: -cents,
    rate: await rateNow(tx),
  });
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
