import { platform, type Account } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { requireActive } from '#server/market/catalogue/life.ts';
import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { shareWithConsignor } from '#server/market/consignments/earnings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { startTask } from '#server/platform/tasks/tasks.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, subtract } from '#shared/money/money.ts';
import { proceedsOf } from '#shared/offers/split.ts';
import { resaleRightLabel } from '#shared/office/commands/offers.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill, inEachLanguage, type Text } from '#shared/text.ts';
import { endLife, retireIssuerParts } from '../life/ending.ts';
import { markSettled, standingOffer } from '../offers/closing.ts';
import { costsOf } from '../offers/offers.ts';
import { recordsOf, setAside, shareAmongHolders, type Share, type ShareRecord } from '../shares.ts';
import { settlementPayout } from './payout.ts';
import type { SettlementRecord } from './tables.ts';

const refusals = {
  noOffer: {
    en: '{symbol} has no accepted offer to settle.',
    fr: '{symbol} n’a pas d’offre acceptée à régler.',
  },
  voting: {
    en: 'The holders of {symbol} are still voting on {offer}.',
    fr: 'Les détenteurs de {symbol} votent encore sur {offer}.',
  },
  costs: {
    en: 'The costs come to {costs}, which is more than the {amount} received.',
    fr: 'Les frais s’élèvent à {costs}, soit plus que la somme reçue ({amount}).',
  },
};

export interface Terms extends Pick<
  SettlementRecord,
  'life' | 'offer' | 'bank_reference' | 'reason' | 'amount'
> {
  readonly costs: readonly { readonly label: Text; readonly cents: number }[];
  /** Where the money is. */
  readonly source: Account;
}

export interface Settled {
  readonly record: SettlementRecord;
  readonly shares: readonly Share[];
}

/** Those whose bids must be cancelled, though they are paid nothing. */
async function biddersWithoutParts(
  { db }: Transaction,
  paintingId: string,
  shares: readonly Share[],
): Promise<ShareRecord[]> {
  const holders = new Set(shares.map(({ memberId }) => memberId));
  const members = await db
    .selectFrom('orders')
    .select('member_id')
    .distinct()
    .where('painting_id', '=', paintingId)
    .where('state', '=', 'OPEN')
    .where('member_id', 'is not', null)
    .$narrowType<{ member_id: string }>()
    .execute();
  return members
    .filter(({ member_id }) => !holders.has(member_id))
    .map(({ member_id }) => ({ member_id, parts: 0, amount: 0, paid: 0 }));
}

/**
 * Ends a locked painting's life, and fixes who gets what of its price; the task `settlementPayout` then pays the members.
 * All of it is owed from now on, so the house's accounts count it before any step is taken.
 */
export async function settle(
  tx: Transaction,
  { id: painting_id, currency }: PaintingRecord,
  { costs, source, ...terms }: Terms,
): Promise<Settled> {
  const price = money(terms.amount, currency);
  const proceeds = proceedsOf(
    price,
    costs.map(({ cents }) => money(cents, currency)),
  );
  const allCosts = subtract(price, proceeds);
  if (proceeds.cents < 0)
    throw new OperatorError(fill(refusals.costs, { costs: moneyText(allCosts), amount: moneyText(price) }));
  await endLife(tx, painting_id, terms.life);
  const { shares, issuer, rate } = await shareAmongHolders(tx, painting_id, proceeds);
  const reference = newReference(tx.random, 'SET');
  const record = {
    ...terms,
    reference,
    painting_id,
    currency,
    rate,
    issuer_parts: issuer.parts,
    issuer_amount: issuer.amount.cents,
    at: tx.clock.now(),
  };
  await tx.db.insertInto('settlements').values(record).execute();
  for (const { label, cents } of costs.filter((cost) => cost.cents > 0)) {
    await tx.db
      .insertInto('settlement_costs')
      .values({ settlement: reference, label_en: label.en, label_fr: label.fr, amount: cents })
      .execute();
  }
  const transfers = [
    moveMoney(allCosts, source, platform.costsDue),
    moveMoney(issuer.amount, source, platform.issuerSettlements),
    ...setAside(shares, currency, source, platform.settlementsDue),
    await retireIssuerParts(tx, painting_id),
  ];
  if (transfers.some(({ amount }) => amount > 0))
    await post(tx, { reference, step: 'post', kind: 'settlement', transfers });
  // The house takes its commission on a consignor's parts that are sold, and none on what an insurer pays for them.
  await shareWithConsignor(tx, painting_id, {
    reference,
    currency,
    gross: issuer.amount.cents,
    ...(terms.life === 'sold'
      ? { kind: 'painting sold', parts: issuer.parts }
      : { kind: 'painting lost', parts: 0, commission: 0 }),
  });
  const bidders = await biddersWithoutParts(tx, painting_id, shares);
  await startTask(tx, settlementPayout, reference, [...recordsOf(shares), ...bidders]);
  return { record, shares };
}

/** Sells a painting to the buyer whose offer its holders accepted, less the costs that were stated before they voted. */
export async function settleOffer(tx: Transaction, paintingId: string): Promise<Settled> {
  const painting = await lockPainting(tx, paintingId);
  requireActive(painting);
  const symbol = symbolOf(painting.number);
  const offer = await standingOffer(tx, painting);
  if (!offer) throw new OperatorError(fill(refusals.noOffer, { symbol }));
  if (offer.state !== 'ACCEPTED')
    throw new OperatorError(fill(refusals.voting, { symbol, offer: offer.reference }));
  const stated = await costsOf(tx, [offer.reference]);
  await markSettled(tx, offer);
  return settle(tx, painting, {
    life: 'sold',
    offer: offer.reference,
    bank_reference: null,
    reason: null,
    amount: offer.amount,
    costs: [
      ...stated.map(({ label, amount }) => ({ label: inEachLanguage(() => label), cents: amount })),
      { label: resaleRightLabel, cents: offer.resale_right },
    ],
    source: platform.offers,
  });
}
