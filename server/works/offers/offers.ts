import { rulesIn } from '#server/market/catalogue/exit-terms.ts';
import type { Context } from '#server/platform/context.ts';
import type { Offer, Tally } from '#shared/contract/offers.ts';
import { money } from '#shared/money/money.ts';
import { outcomeOf } from '#shared/offers/terms.ts';
import { symbolOf } from '#shared/parts.ts';
import type { CostRecord, OfferRecord } from './tables.ts';

export function findOffer({ db }: Context, reference: string): Promise<OfferRecord | undefined> {
  return db.selectFrom('offers').selectAll().where('reference', '=', reference).executeTakeFirst();
}

/** The stated costs of these offers, without the resale right. */
export function costsOf({ db }: Context, references: readonly string[]): Promise<CostRecord[]> {
  return db
    .selectFrom('offer_costs')
    .selectAll()
    .where('offer', 'in', references)
    .orderBy('position')
    .execute();
}

export function countVotes(offer: OfferRecord): Tally {
  const { eligible_parts: eligible, voted_parts: voted, accepted_parts: accepted } = offer;
  return outcomeOf(rulesIn(offer), { eligible, voted, accepted });
}

/** What members and staff are shown of each offer, beside its row. */
export async function describeOffers<Row extends OfferRecord>(
  context: Context,
  offers: readonly Row[],
): Promise<[Offer, Row][]> {
  const references = offers.map(({ reference }) => reference);
  const costs = Map.groupBy(await costsOf(context, references), ({ offer }) => offer);
  const paintings = await context.db
    .selectFrom('offers')
    .innerJoin('paintings', 'paintings.id', 'painting_id')
    .select(['reference', 'number', 'title_en', 'title_fr', 'total_parts'])
    .where('reference', 'in', references)
    .execute();
  const paintingOf = new Map(paintings.map((painting) => [painting.reference, painting]));
  return offers.map((offer) => {
    const { reference, currency } = offer;
    const [painting, stated] = [paintingOf.get(reference), costs.get(reference) ?? []];
    if (!painting) throw new Error(`${reference} has no painting`);
    const net = stated.reduce((left, { amount }) => left - amount, offer.amount - offer.resale_right);
    const described = {
      offer_id: reference,
      painting_id: offer.painting_id,
      symbol: symbolOf(painting.number),
      painting_title: { en: painting.title_en, fr: painting.title_fr },
      state: offer.state,
      buyer: offer.buyer,
      price: money(offer.amount, currency),
      costs: stated.map(({ label, amount }) => ({ label, amount: money(amount, currency) })),
      resale_right: money(offer.resale_right, currency),
      net: money(net, currency),
      total_part: painting.total_parts,
      mark: money(offer.mark, currency),
      terms: rulesIn(offer),
      opened_at: offer.opened_at,
      deadline: offer.deadline,
      closed_at: offer.closed_at ?? offer.withdrawn_at,
      eligible_part: offer.eligible_parts,
      voted_part: offer.voted_parts,
      tally: offer.closed_at === null ? null : countVotes(offer),
      reason: offer.reason,
    };
    return [described, offer];
  });
}

export async function describeOffer(context: Context, offer: OfferRecord): Promise<Offer> {
  const [described] = await describeOffers(context, [offer]);
  if (!described) throw new Error(`${offer.reference} was not described`);
  return described[0];
}
