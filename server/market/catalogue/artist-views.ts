import type { Context } from '#server/platform/context.ts';
import { dayOf } from '#shared/books/series.ts';
import type { Artist, ArtistSummary, ArtistYear } from '#shared/contract/catalogue.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money, percentChange, share, sum, type Currency, type Money } from '#shared/money/money.ts';
import { convertIfPossible, type Rate } from '#shared/money/rate.ts';
import { rateNow, type MonthEndRates } from '../rates/rates.ts';
import type { CatalogueTables } from './tables.ts';

const CHANGE_PERIOD_DAYS = 30;

export type ArtistRecord = CatalogueTables['artists'];

export async function findArtist({ db }: Context, id: string): Promise<ArtistRecord> {
  const artist = await db.selectFrom('artists').selectAll().where('id', '=', id).executeTakeFirst();
  if (!artist) throw new Refusal('artist_unknown');
  return artist;
}

export function summarise({ id, name, picture, birth_year, death_year }: ArtistRecord): ArtistSummary {
  return {
    _id: id,
    id,
    name,
    img: picture,
    life_dates: { date_of_birth: birth_year, date_of_death: death_year },
  };
}

/** Undefined if there is nothing to add, or no rate to add it at. */
function totalIn(currency: Currency, amounts: readonly Money[], rate: Rate | null): Money | undefined {
  const converted = amounts.map((amount) => convertIfPossible(amount, currency, rate));
  return converted.length > 0 && converted.every((amount) => amount.currency === currency)
    ? sum(converted, currency)
    : undefined;
}

/** Returns the function that gives an artist their value. Pass `artistId` when only one is needed. */
export async function artistValuer(
  context: Context,
  artistId?: string,
): Promise<(artist: ArtistRecord) => Artist> {
  const rate = await rateNow(context);
  const rows = await context.db
    .selectFrom('paintings')
    .select(['artist_id', 'total_parts', 'currency', 'issue_price', 'mark', 'priced', 'life'])
    .select((painting) =>
      painting
        .selectFrom('closing_marks')
        .select('price')
        .whereRef('painting_id', '=', 'paintings.id')
        .where('day', '<=', dayOf(context.clock.now()) - CHANGE_PERIOD_DAYS)
        .orderBy('day', 'desc')
        .limit(1)
        .as('earlier_price'),
    )
    .$call((query) => (artistId === undefined ? query : query.where('artist_id', '=', artistId)))
    .execute();
  const byArtist = Map.groupBy(rows, (row) => row.artist_id);

  return (artist) => {
    const all = byArtist.get(artist.id) ?? [];
    const works = all.filter(({ priced, life }) => priced && life === 'active');
    const parts = works.reduce((count, work) => count + work.total_parts, 0);
    const now = works.map((work) => money(work.mark * work.total_parts, work.currency));
    const earlier = works.map((work) =>
      money((work.earlier_price ?? work.issue_price) * work.total_parts, work.currency),
    );
    const perPart = (currency: Currency): number | null => {
      const total = totalIn(currency, now, rate);
      return total ? majorUnits(share(total, 1, parts)) : null;
    };
    // Both ends are taken at today's rate, so the change is that of the marks alone.
    const [from, to] = [earlier, now].map((values) => totalIn(works[0]?.currency ?? 'EURO', values, rate));
    return {
      ...summarise(artist),
      ic_artist_euro: perPart('EURO'),
      ic_artist_usd: perPart('USD'),
      percentage: from && to ? percentChange(from.cents, to.cents) : 0,
      painting_count: all.length,
    };
  };
}

/** An artist's yearly results, each converted at its own year's last rate. */
export async function artistYears(
  { db }: Context,
  artistId: string,
  currency: Currency,
  rateAt: MonthEndRates,
): Promise<ArtistYear[]> {
  const rows = await db
    .selectFrom('artist_years')
    .selectAll()
    .where('artist_id', '=', artistId)
    .orderBy('year')
    .execute();
  return rows.map((row) => {
    const shown = (cents: number | null): Money | null =>
      cents === null
        ? null
        : convertIfPossible(money(cents, row.currency), currency, rateAt(`${row.year}-12`));
    return {
      year: row.year,
      rating_index: row.rating_index === null ? null : row.rating_index / 100,
      price_per_cm2: shown(row.price_per_cm2),
      record_price: shown(row.record_price),
      turnover: shown(row.turnover),
      lots_sold: row.lots_sold,
      lots_unsold: row.lots_unsold,
    };
  });
}
