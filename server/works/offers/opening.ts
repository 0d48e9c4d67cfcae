import { sql } from 'kysely';
import { platform } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { exitTermsOf, ruleColumns } from '#server/market/catalogue/exit-terms.ts';
import { requireActive } from '#server/market/catalogue/life.ts';
import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { requireProceedsFree } from '#server/market/primary/proceeds.ts';
import { freshRate } from '#server/market/rates/rates.ts';
import { OFFER_HALT } from '#server/market/trading/halted.ts';
import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { moneyText } from '#shared/money/format.ts';
import { isoCode, money, type Money } from '#shared/money/money.ts';
import { resaleRight } from '#shared/offers/resale-right.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { fill } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import { changeOffer, closeIfDue, standingOffer } from './closing.ts';
import { tellHolders } from './mail.ts';
import type { OfferRecord } from './tables.ts';

export interface NewOffer {
  readonly paintingId: string;
  readonly amount: Money;
  readonly buyer: string;
  readonly buyerId?: string | undefined;
  /** As it is stored. Null takes the money from practice funds. */
  readonly bankReference: string | null;
  readonly costs: readonly { readonly label: string; readonly cents: number }[];
  readonly resaleRight: boolean;
}

const refusals = {
  announced: {
    en: '{symbol} is not on sale yet, so it has no holders to vote.',
    fr: '{symbol} n’est pas encore en vente, et n’a donc pas de détenteurs pour voter.',
  },
  standing: {
    en: '{symbol} already has the offer {reference}. It must end before another opens.',
    fr: '{symbol} fait déjà l’objet de l’offre {reference}. Elle doit prendre fin avant qu’une autre ne s’ouvre.',
  },
  currency: {
    en: '{symbol} is listed in {currency}, so an offer for it must be too.',
    fr: '{symbol} est coté en {currency}\u00a0: l’offre doit l’être aussi.',
  },
  zero: { en: 'The amount must be above zero.', fr: 'Le montant doit être supérieur à zéro.' },
  rate: {
    en: 'The resale right is set in euros, and there is no recent exchange rate. Refresh the rates first.',
    fr: 'Le droit de suite se calcule en euros, et il n’y a pas de taux de change récent. Actualisez d’abord les taux.',
  },
  nothingLeft: {
    en: 'The costs come to {costs}, and leave nothing of {price} for the holders.',
    fr: 'Les frais s’élèvent à {costs}, et ne laissent rien des {price} aux détenteurs.',
  },
};

async function requireOpenToOffer(tx: Transaction, painting: PaintingRecord, amount: Money): Promise<void> {
  requireActive(painting);
  requireProceedsFree(painting);
  const symbol = symbolOf(painting.number);
  if (painting.market === Market.announced) throw new OperatorError(fill(refusals.announced, { symbol }));
  const standing = await standingOffer(tx, painting);
  if (standing) throw new OperatorError(fill(refusals.standing, { symbol, reference: standing.reference }));
  if (amount.currency !== painting.currency) {
    const currency = isoCode(painting.currency);
    throw new OperatorError(fill(refusals.currency, { symbol, currency }), { field: 'currency' });
  }
  if (amount.cents <= 0) throw new OperatorError(refusals.zero, { field: 'amount' });
}

async function resaleRightOn(tx: Transaction, price: Money): Promise<number> {
  const rate = await freshRate(tx);
  if (rate === null && price.currency !== 'EURO') throw new OperatorError(refusals.rate);
  return resaleRight(price, rate).cents;
}

/** Copies the holders in one statement, and gives the parts that count. Listed, reserved and promised parts are held, and still their owner's. */
async function fixVoters({ db }: Transaction, offer: OfferRecord): Promise<number> {
  await sql`
    insert into offer_voters (offer, member_id, parts)
    select cast(${offer.reference} as text), owner, available + held from balances join members on members.id = owner
    where asset = ${offer.painting_id} and available + held > 0`.execute(db);
  const { parts } = await db
    .selectFrom('offer_voters')
    .select(sql<number>`cast(coalesce(sum(parts), 0) as bigint)`.as('parts'))
    .where('offer', '=', offer.reference)
    .where('member_id', '<>', offer.buyer_id ?? '')
    .executeTakeFirstOrThrow();
  return parts;
}

/**
 * Books an offer's money, halts its painting, and puts it to the vote of those who hold parts while this holds the
 * painting's lock. If the issuer and the buyer hold them all, it is accepted at once.
 */
export async function openOffer(tx: Transaction, given: NewOffer): Promise<OfferRecord> {
  const { paintingId: painting_id, amount, costs } = given;
  const painting = await lockPainting(tx, painting_id);
  await requireOpenToOffer(tx, painting, amount);
  const resale_right = given.resaleRight ? await resaleRightOn(tx, amount) : 0;
  const allCosts = costs.reduce((total, { cents }) => total + cents, resale_right);
  if (allCosts >= amount.cents) {
    const sums = { costs: moneyText(money(allCosts, amount.currency)), price: moneyText(amount) };
    throw new OperatorError(fill(refusals.nothingLeft, sums), { field: 'cost' });
  }
  const [reference, now, terms] = [
    newReference(tx.random, 'OFR'),
    tx.clock.now(),
    await exitTermsOf(tx, painting),
  ];
  const stored = await tx.db
    .insertInto('offers')
    .values({
      reference,
      painting_id,
      state: 'OPEN',
      buyer: given.buyer,
      buyer_id: given.buyerId ?? null,
      bank_reference: given.bankReference,
      amount: amount.cents,
      currency: amount.currency,
      resale_right,
      mark: painting.mark,
      ...ruleColumns(terms),
      eligible_parts: 0,
      voted_parts: 0,
      accepted_parts: 0,
      opened_at: now,
      deadline: now + terms.vote_days * DAY_MS,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const stated = costs.map(({ label, cents }, position) => ({
    offer: reference,
    position,
    label,
    amount: cents,
  }));
  if (stated.length > 0) await tx.db.insertInto('offer_costs').values(stated).execute();
  const source = given.bankReference === null ? platform.practice : platform.bank;
  await post(tx, {
    reference,
    step: 'hold',
    kind: 'offer',
    transfers: [moveMoney(amount, source, platform.offers)],
  });
  await tx.db
    .updateTable('paintings')
    .set({ offer: reference, halt_reason: painting.halt_reason ?? OFFER_HALT })
    .where('id', '=', painting_id)
    .execute();
  await recordEvent(tx, { kind: 'painting', painting_id });
  const eligible_parts = await fixVoters(tx, stored);
  const offer = await changeOffer(tx, reference, () => ({ eligible_parts }));
  await tellHolders(tx, offer, 'OPEN');
  return closeIfDue(tx, offer);
}
