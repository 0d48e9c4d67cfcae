import { available, ISSUER, platform } from '#server/ledger/accounts.ts';
import { balanceOf, moveMoney, moveParts, post } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { closeOrder } from '#server/market/trading/closing.ts';
import { payerOf } from '#server/market/trading/delivery.ts';
import { listIssuerParts } from '#server/market/trading/selling.ts';
import type { PurchaseRecord } from '#server/market/trading/tables.ts';
import { lockMember } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { money, share, subtract } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { collectDebt, takeBack } from '../debts.ts';
import { deposit } from '../deposits/deposit.ts';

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
  await lockMember(tx, member_id);
  if (await db.selectFrom('chargebacks').select('at').where('purchase', '=', reference).executeTakeFirst())
    return;

  if ((await balanceOf(tx, member_id, painting_id)).available < purchase.parts) {
    const asks = db
      .selectFrom('orders')
      .selectAll()
      .where('member_id', '=', member_id)
      .where('painting_id', '=', painting_id);
    for (const ask of await asks.where('side', '=', 'ASK').where('state', '=', 'OPEN').execute())
      await closeOrder(tx, ask, 'CANCELLED');
  }
  const parts = Math.min(purchase.parts, (await balanceOf(tx, member_id, painting_id)).available);
  const total = money(purchase.total, currency);
  const inParts = share(total, parts, purchase.parts);
  const provider = payerOf(purchase);
  const { fromWallet, transfers } = await takeBack(tx, member_id, subtract(total, inParts), provider);
  const bought = await db
    .selectFrom('activity')
    .select('seq')
    .where('member_id', '=', member_id)
    .where('kind', '=', 'PURCHASE')
    .where('reference', '=', reference)
    .executeTakeFirstOrThrow();
  await post(tx, {
    reference,
    step: 'chargeback:1',
    kind: 'chargeback',
    transfers: [
      moveParts(painting_id, parts, available(member_id), available(ISSUER)),
      moveMoney(inParts, platform.buybacks, provider),
      ...transfers,
    ],
    rows: [
      {
        member_id,
        kind: 'CHARGEBACK',
        reverses: bought.seq,
        painting_id,
        payment_method: purchase.payment_method,
        quantity: parts,
        total: total.cents,
        parts_change: -parts,
        wallet_change: -fromWallet.cents,
        rate: await rateNow(tx),
      },
    ],
  });
  await db.insertInto('chargebacks').values({ purchase: reference, parts, at: tx.clock.now() }).execute();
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
