import type { Handlers } from '#server/members/handler.ts';
import type { Context } from '#server/platform/context.ts';
import type { Artist, catalogueRoutes, TickerEntry } from '#shared/contract/catalogue.ts';
import { monthEndRates } from '../rates/rates.ts';
import { listHalts } from '../trading/halted.ts';
import { artistValuer, artistYears, findArtist } from './artist-views.ts';
import { featuredPaintings } from './home.ts';
import { countInvestors } from './investors.ts';
import { collator, pageOf } from './listing.ts';
import { paintingDetail } from './painting-detail.ts';
import { listPaintings, marketsOf } from './painting-views.ts';

const TICKER_LENGTH = 30;

async function allArtists(context: Context): Promise<Artist[]> {
  const records = await context.db.selectFrom('artists').selectAll().orderBy('id').execute();
  return records.map(await artistValuer(context));
}

function partValue(artist: Artist): number | null {
  return artist.ic_artist_euro ?? artist.ic_artist_usd;
}

export async function tickerEntries(context: Context): Promise<TickerEntry[]> {
  return (await allArtists(context))
    .filter((artist) => partValue(artist) !== null)
    .toSorted((a, b) => (partValue(b) ?? 0) - (partValue(a) ?? 0) || a.name.localeCompare(b.name))
    .slice(0, TICKER_LENGTH)
    .map((artist) => ({
      artist_id: artist.id,
      artist_name: artist.name,
      value_usd: artist.ic_artist_usd,
      value_euro: artist.ic_artist_euro,
      percentage: artist.percentage,
      direction: artist.percentage < 0 ? ('down' as const) : ('up' as const),
    }));
}

export const catalogueHandlers: Handlers<typeof catalogueRoutes> = {
  'paintings.list': async (context, query, { member, language, baseUrl }) => ({
    ...(await listPaintings(context, query, { currency: query.currency, memberId: member?.id }, language)),
    base_url: baseUrl,
  }),

  'paintings.market': async (context, query, { member, language, baseUrl }) => ({
    ...(await listPaintings(context, query, { currency: member.currency, memberId: member.id }, language)),
    base_url: baseUrl,
  }),

  'paintings.detail': async (context, { painting_id, currency }, { member, baseUrl }) => ({
    ...(await paintingDetail(context, painting_id, { currency, memberId: member?.id })),
    base_url: baseUrl,
  }),

  'paintings.halts': listHalts,

  async 'artists.list'(context, query, { baseUrl }) {
    const { rows, total } = pageOf(await allArtists(context), query, {
      textOf: (artist) => artist.name,
      sortKey: (artist) =>
        ({
          name: artist.name,
          born: artist.life_dates.date_of_birth,
          value: partValue(artist),
          percentage: artist.percentage,
        })[query.sort],
    });
    return { artists: rows, total, base_url: baseUrl };
  },

  async 'artists.names'({ db }, { type }) {
    const artists = await db
      .selectFrom('artists')
      .innerJoin('paintings', 'paintings.artist_id', 'artists.id')
      .select(['artists.id', 'name'])
      .distinct()
      .$call((query) => (type ? query.where('market', 'in', marketsOf[type]) : query))
      .execute();
    return { artists: artists.toSorted((a, b) => collator.compare(a.name, b.name)) };
  },

  async 'artists.detail'(context, { artistId, currency }, { baseUrl }) {
    const record = await findArtist(context, artistId);
    const value = await artistValuer(context, artistId);
    return {
      ...value(record),
      biography: { en: record.biography_en, fr: record.biography_fr },
      statistics: await artistYears(context, artistId, currency, await monthEndRates(context)),
      base_url: baseUrl,
    };
  },

  'artists.ticker': async (context) => ({ kpis: await tickerEntries(context) }),

  'catalogue.home': async (context, { currency }, { member, baseUrl }) => ({
    featured: await featuredPaintings(context, { currency, memberId: member?.id }),
    home_boxes: await countInvestors(context),
    base_url: baseUrl,
  }),

  async 'catalogue.gallery'(context, query, { member, language, baseUrl }) {
    const viewer = { currency: query.currency, memberId: member?.id };
    const { paintings, total } = await listPaintings(
      context,
      { ...query, withPicture: true },
      viewer,
      language,
    );
    return { galleries: paintings, total, base_url: baseUrl };
  },
};
