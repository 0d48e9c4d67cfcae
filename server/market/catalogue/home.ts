import type { Context } from '#server/platform/context.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { Market } from '#shared/parts.ts';
import { describePaintings, type Viewer } from './painting-views.ts';

const FEATURED_COUNT = 5;

/** Works with a picture come first; then those in their first sale, the most traded, and the newest. */
export async function featuredPaintings(context: Context, viewer: Viewer): Promise<Painting[]> {
  const rows = await context.db
    .selectFrom('paintings')
    .select(['id', 'artist_id', 'cover', 'market'])
    .where('life', '=', 'active')
    .orderBy('trade_count', 'desc')
    .orderBy('number', 'desc')
    .execute();
  const marketRank = { [Market.primary]: 0, [Market.resale]: 1, [Market.announced]: 2 };
  const ranked = rows.toSorted(
    (a, b) => Number(!a.cover) - Number(!b.cover) || marketRank[a.market] - marketRank[b.market],
  );
  // An artist gets a second place only once every artist has one.
  const ids = [...Map.groupBy(ranked, (row) => row.artist_id).values()]
    .flatMap((works) => works.map((work, turn) => ({ ...work, turn })))
    .toSorted((a, b) => Number(!a.cover) - Number(!b.cover) || a.turn - b.turn)
    .slice(0, FEATURED_COUNT)
    .map(({ id }) => id);
  return describePaintings(context, ids, viewer);
}
