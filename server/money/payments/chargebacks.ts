import { available, ISSUER, platform } from '#server/ledger/accounts.ts';
import { balanceOf, moveMoney, moveParts, post } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { shareWithConsignor } from '#server/market/consignments/earnings.ts';
import { cancelGiftsIn } from '#server/market/gifts/closing.ts';
import { movePayments } from '#server/market/primary/proceeds.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { closeOrder } from '#server/market/trading/closing.ts';
import { payerOf } from '#server/market/trading/delivery.ts';
import { listIssuerParts } from '#server/market/trading/selling.ts';
import type { PurchaseRecord } from '#server/market/trading/tables.ts';
import type { Transaction } from '#server/platform/context.ts';
import { nextShare } from '#shared/books/lots.ts';
import { money, mulDiv } from '#shared/money/money.ts';
import { Market } from '#shared/parts.ts';
import { collectDebt, takeBack } from '../debts.ts';
import { nextStep } from './steps.ts';

/** The net amount that a member answers for, in cents: as last booked, and now. */
interface Rise {
  readonly before: number;
  readonly after: number;
}

/** The whole parts that the rise pays for. Counting from the running total lets small amounts add up to a part. */
function partsDue({ parts, total }: PurchaseRecord, { before, after }: Rise, alreadyTaken: number): number {
  const covered = (cents: number): number =>
    Number((BigInt(Math.min(cents, total)) * BigInt(parts)) / BigInt(total));
  return Math.max(0, covered(after) - Math.max(covered(before), alreadyTaken));
}

/** How many of `wanted` parts the member can give, once their gifts and asks are cancelled if need be. */
async function freeParts(tx: Transaction, purchase: PurchaseRecord, wanted: number): Promise<number> {
  const { member_id, painting_id } = purchase;
  if ((await balanceOf(tx, member_id, painting_id)).available >= wanted) return wanted;
  await cancelGiftsIn(tx, painting_id, member_id);
  const asks = tx.db
    .selectFrom('orders')
    .selectAll()
    .where('member_id', '=', member_id)
    .where('painting_id', '=', painting_id);
  for (const ask of await asks.where('side', '=', 'ASK').where('state', '=', 'OPEN').execute())
    await closeOrder(tx, ask, 'CANCELLED');
  return Math.min(wanted, (await balanceOf(tx, member_id, painting_id)).available);
}

/** A payment that bought nothing has no row, and is charged back only if its payer got it back twice. */
function purchaseRowOf(
  { db }: Transaction,
  { member_id, reference }: PurchaseRecord,
): Promise<{ seq: number } | undefined> {
  return db
    .selectFrom('activity')
    .select('seq')
    .where('member_id', '=', member_id)
    .where('kind', '=', 'PURCHASE')
    .where('reference', '=', reference)
    .executeTakeFirst();
}

/**
 * The provider has taken back more of a locked purchase's payment. Later trades stand: this takes back parts in
 * proportion, at what they cost, then wallet money, and books the rest as owed.
 */
export async function chargeBack(tx: Transaction, purchase: PurchaseRecord, rise: Rise): Promise<void> {
  const { db } = tx;
  const { reference, member_id, painting_id, currency } = purchase;
  const bought = await purchaseRowOf(tx, purchase);
  const earlier = await db
    .selectFrom('chargebacks')
    .select('parts')
    .where('purchase', '=', reference)
    .executeTakeFirst();
  const taken = earlier?.parts ?? 0;
  // Parts that are retired, or about to be, were paid for: money alone comes back.
  const { life } = await lockPainting(tx, painting_id);
  const parts =
    bought && life === 'active' ? await freeParts(tx, purchase, partsDue(purchase, rise, taken)) : 0;

  const priceOf = (count: number): number => mulDiv(purchase.total, count, purchase.parts);
  const [total, inParts] = [rise.after - rise.before, priceOf(taken + parts) - priceOf(taken)];
  const provider = payerOf(purchase);
  const { fromWallet, transfers } = await takeBack(
    tx,
    member_id,
    money(Math.max(0, total - inParts), currency),
    provider,
  );
  // What the member gave earlier towards a part comes back to them, now that the part itself is taken.
  const toWallet = money(Math.max(0, inParts - total), currency);
  await post(tx, {
    reference,
    step: await nextStep(tx, reference, 'chargeback'),
    kind: 'chargeback',
    isFact: true,
    transfers: [
      moveParts(painting_id, parts, available(member_id), available(ISSUER)),
      moveMoney(money(inParts, currency), platform.buybacks, provider),
      moveMoney(toWallet, provider, available(member_id)),
      ...transfers,
    ],
    rows: [
      {
        member_id,
        kind: 'CHARGEBACK',
        ...(bought && { reverses: bought.seq, painting_id }),
        payment_method: purchase.payment_method,
        quantity: parts,
        total,
        parts_change: 0 - parts,
        wallet_change: toWallet.cents - fromWallet.cents,
        rate: await rateNow(tx),
      },
    ],
  });
  if (toWallet.cents > 0) await collectDebt(tx, member_id);
  if (parts === 0) return;
  await db
    .insertInto('chargebacks')
    .values({ purchase: reference, parts, at: tx.clock.now() })
    .onConflict((conflict) => conflict.column('purchase').doUpdateSet({ parts: taken + parts }))
    .execute();
  const painting = await lockPainting(tx, painting_id);
  const shareOf = (cents: number): number => nextShare(cents, taken, parts, purchase.parts);
  const amount = shareOf(purchase.amount);
  // The house has just paid for these parts, out of what it held for their buyer.
  if (painting.proceeds_held)
    return movePayments(
      tx,
      painting,
      [{ currency, parts, amount, fee: shareOf(purchase.fee), total: inParts }],
      'house',
    );
  // The parts are for sale again, and the consignor will be owed that sale in place of this one.
  await shareWithConsignor(tx, painting_id, {
    kind: 'chargeback',
    reference,
    currency: purchase.listing_currency,
    parts: -parts,
    gross: -amount,
  });
  if (painting.market === Market.resale) await listIssuerParts(tx, painting);
}

/** The provider has returned `cents` that were charged back. They go to the wallet, since the parts may be sold by now. */
export async function reverseChargeback(
  tx: Transaction,
  purchase: PurchaseRecord,
  cents: number,
): Promise<void> {
  const { reference, member_id, painting_id, currency } = purchase;
  await post(tx, {
    reference,
    step: await nextStep(tx, reference, 'chargeback-return'),
    kind: 'chargeback-return',
    transfers: [moveMoney(money(cents, currency), payerOf(purchase), available(member_id))],
    rows: [
      {
        member_id,
        kind: 'CHARGEBACK_RETURN',
        ...((await purchaseRowOf(tx, purchase)) && { painting_id }),
        total: cents,
        wallet_change: cents,
        rate: await rateNow(tx),
      },
    ],
  });
  await collectDebt(tx, member_id);
}
