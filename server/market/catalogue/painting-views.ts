import type { Context } from '#server/platform/context.ts';
import type { catalogueRoutes, Painting } from '#shared/contract/catalogue.ts';
import type { RouteRequest } from '#shared/contract/route.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { money, percentChange, times, type Currency, type Money } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import type { Language } from '#shared/text.ts';
import { rateNow } from '../rates/rates.ts';
import { summarise } from './artist-views.ts';
import { describeAvailability } from './availability.ts';
import { pageOf } from './listing.ts';
import { publicPrice } from './paintings.ts';
import { withMonthlyPrices } from './price-history.ts';

const UM_PER_CM = 10_000;

export const marketsOf = {
  primary: [Market.announced, Market.primary],
  secondary: [Market.resale],
  announced: [Market.announced],
  on_sale: [Market.primary, Market.resale],
} as const;

export interface Viewer {
  readonly currency: Currency;
  readonly memberId: string | undefined;
}

/** Paintings as lists show them, in the order of `ids`. */
export async function describePaintings(
  context: Context,
  ids: readonly string[],
  viewer: Viewer,
): Promise<Painting[]> {
  if (ids.length === 0) return [];
  const { db } = context;
  const records = await db.selectFrom('paintings').selectAll().where('id', 'in', ids).execute();
  const artists = await db
    .selectFrom('artists')
    .selectAll()
    .where(
      'id',
      'in',
      records.map((record) => record.artist_id),
    )
    .execute();
  const balances = await db
    .selectFrom('balances')
    .selectAll()
    .where('owner', '=', viewer.memberId ?? '')
    .where('asset', 'in', ids)
    .execute();
  const figuresOf = await describeAvailability(context, ids);
  const rate = await rateNow(context);
  const shown = (amount: Money, at = rate): Money => convertIfPossible(amount, viewer.currency, at);
  const priced = await withMonthlyPrices(
    context,
    records
      .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((record) => ({ ...record, reference_price: publicPrice(record, 'mark') })),
  );

  return priced.map((record) => {
    const { id, total_parts, reference_price } = record;
    const own = balances.find((balance) => balance.asset === id);
    const artist = artists.find((each) => each.id === record.artist_id);
    if (!artist) throw new Error(`Painting ${id} has no artist`);
    const prices = record.prices.filter(({ price }) => price.cents > 0);
    const yearEnds = new Map(prices.map((point) => [Number(point.date.slice(0, 4)), point]));
    return {
      _id: id,
      id,
      symbol: symbolOf(record.number),
      title: { en: record.title_en, fr: record.title_fr },
      year: record.year,
      cover_img: record.cover,
      cover_thumb: record.thumbnail,
      painting_type_en: record.medium_en,
      painting_type_fr: record.medium_fr,
      dimension: dimensionOf(record),
      artist: summarise(artist),
      price_per_part: shown(reference_price),
      listing_price: reference_price,
      starting_price: shown(publicPrice(record, 'issue_price')),
      painting_price: shown(times(reference_price, total_parts)),
      ...figuresOf(record),
      part_quantity: own ? own.available + own.held : 0,
      evolution_list: [...yearEnds].map(([year, point]) => ({
        _id: year,
        totalValue: majorUnits(shown(times(point.price, total_parts), point.rate)),
      })),
    };
  });
}

type PaintingQuery = RouteRequest<(typeof catalogueRoutes)['paintings.market']>;

export async function listPaintings(
  context: Context,
  query: PaintingQuery & { readonly withPicture?: boolean },
  viewer: Viewer,
  language: Language,
): Promise<{ paintings: Painting[]; total: number }> {
  let candidates = context.db
    .selectFrom('paintings')
    .innerJoin('artists', 'artists.id', 'paintings.artist_id')
    .select(['paintings.id', 'number', 'title_en', 'title_fr', 'name', 'year', 'total_parts'])
    .select(['currency', 'issue_price', 'mark', 'priced'])
    .orderBy('number');
  if (query.type) candidates = candidates.where('market', 'in', marketsOf[query.type]);
  if (query.status)
    candidates = candidates.where('market', 'in', marketsOf[query.status]).where('life', '=', 'active');
  if (query.withPicture) candidates = candidates.where('cover', 'is not', null);
  if (query.artist_id) candidates = candidates.where('artist_id', '=', query.artist_id);
  const rate = await rateNow(context);
  const { rows, total } = pageOf(await candidates.execute(), query, {
    textOf: (row) => `${row.title_en} ${row.title_fr} ${row.name} ${symbolOf(row.number)} ${row.year ?? ''}`,
    sortKey(row) {
      const worth = (parts: number): number | null =>
        row.priced
          ? convertIfPossible(money(row.mark * parts, row.currency), viewer.currency, rate).cents
          : null;
      const keys = {
        number: () => row.number,
        title: () => row[`title_${language}`],
        artist: () => row.name,
        year: () => row.year,
        price: () => worth(1),
        percentage: () => percentChange(row.issue_price, row.mark),
        value: () => worth(row.total_parts),
      };
      return keys[query.sort]();
    },
  });
  return {
    paintings: await describePaintings(
      context,
      rows.map((row) => row.id),
      viewer,
    ),
    total,
  };
}

/** In centimetres. */
export function dimensionOf(size: { width_um: number; height_um: number }): {
  width: number;
  height: number;
} {
  return { width: size.width_um / UM_PER_CM, height: size.height_um / UM_PER_CM };
}
