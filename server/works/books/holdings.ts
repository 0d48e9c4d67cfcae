import { marksBetweenMidnights } from '#server/market/catalogue/marks.ts';
import { dimensionOf } from '#server/market/catalogue/painting-views.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { valueHolding, type Valuation } from '#shared/books/valuation.ts';
import type { HeldPainting } from '#shared/contract/books.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';

export interface Holding {
  readonly painting: Omit<HeldPainting, 'prices'>;
  /** Listed and reserved parts included. */
  readonly quantity: number;
}

/** Every painting that a member has ever held, in catalogue order. */
export async function holdingsEver({ db }: Context, member: Member): Promise<Holding[]> {
  const rows = await db
    .selectFrom('balances')
    .innerJoin('paintings', 'paintings.id', 'balances.asset')
    .innerJoin('artists', 'artists.id', 'paintings.artist_id')
    .selectAll('paintings')
    .select(['artists.name', 'balances.available', 'balances.held'])
    .where('balances.owner', '=', member.id)
    .orderBy('paintings.number')
    .execute();
  return rows.map((row) => ({
    quantity: row.available + row.held,
    painting: {
      id: row.id,
      symbol: symbolOf(row.number),
      title: { en: row.title_en, fr: row.title_fr },
      year: row.year,
      artist: { id: row.artist_id, name: row.name },
      cover_img: row.cover,
      cover_thumb: row.thumbnail,
      market: row.market,
      life: row.life,
      total_part: row.total_parts,
      dimension: dimensionOf(row),
      starting_price: money(row.issue_price, row.currency),
      reference_price: money(row.mark, row.currency),
    },
  }));
}

/** Adds to each painting how it stood `at` the start of the member's day. */
export async function withOpenings(
  context: Context,
  paintings: readonly Holding['painting'][],
  at: number,
): Promise<Holding['painting'][]> {
  const marks = await marksBetweenMidnights(
    context,
    paintings.map(({ id }) => id),
    at,
  );
  return paintings.map((painting) => {
    const cents = marks.get(painting.id);
    const mark = cents === undefined ? null : money(cents, painting.reference_price.currency);
    return { ...painting, opening: { at, mark } };
  });
}

/** What a member holds now, valued in the account currency. */
export async function holdingsNow(context: Context, member: Member): Promise<(Holding & Valuation)[]> {
  const rate = await rateNow(context);
  return (await holdingsEver(context, member))
    .filter(({ quantity }) => quantity > 0)
    .map((holding) => ({
      ...holding,
      ...valueHolding(holding.painting, holding.quantity, member.currency, rate),
    }));
}
