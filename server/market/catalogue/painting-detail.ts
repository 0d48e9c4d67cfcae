import type { Context } from '#server/platform/context.ts';
import { documentKinds, type DocumentKind, type PaintingDetail } from '#shared/contract/catalogue.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money, share, type Currency } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { PARTS_PER_CM2, partsOfPainting } from '#shared/parts.ts';
import { languages, type Language } from '#shared/text.ts';
import { monthEndRates, rateNow } from '../rates/rates.ts';
import { artistValuer, artistYears, findArtist } from './artist-views.ts';
import { exitTermsOf } from './exit-terms.ts';
import { countHolders } from './investors.ts';
import { describePaintings, type Viewer } from './painting-views.ts';
import { findPainting, type PaintingRecord } from './paintings.ts';

type Documents = Record<`${DocumentKind}_${Language}`, string | null>;

async function attachments({ db }: Context, paintingId: string): Promise<Documents & { images: string[] }> {
  const files = await db
    .selectFrom('painting_files')
    .selectAll()
    .where('painting_id', '=', paintingId)
    .orderBy('position')
    .execute();
  const pathsOf = (role: string): string[] =>
    files.filter((file) => file.role === role).map((file) => file.path);
  const roles = documentKinds.flatMap((kind) => languages.map((language) => `${kind}_${language}`));
  const documents = Object.fromEntries(roles.map((role) => [role, pathsOf(role)[0] ?? null])) as Documents;
  return { ...documents, images: pathsOf('image') };
}

async function latestValuation(
  context: Context,
  painting: PaintingRecord,
  currency: Currency,
): Promise<PaintingDetail['latest_valuation']> {
  const latest = await context.db
    .selectFrom('valuations')
    .select(['day', 'part_price'])
    .where('painting_id', '=', painting.id)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return null;
  const listing_value = money(latest.part_price * painting.total_parts, painting.currency);
  const value = convertIfPossible(listing_value, currency, await rateNow(context));
  return { day: latest.day, value, listing_value };
}

export async function paintingDetail(
  context: Context,
  id: string,
  viewer: Viewer,
): Promise<Omit<PaintingDetail, 'base_url'>> {
  const [painting] = await describePaintings(context, [id], viewer);
  if (!painting) throw new Refusal('painting_unknown');
  const record = await findPainting(context, id);
  const value = await artistValuer(context, record.artist_id);
  const { currency } = painting.painting_price;
  const years = await artistYears(context, record.artist_id, currency, await monthEndRates(context));
  const ninthsOfCm2 = partsOfPainting(record.width_um, record.height_um);
  return {
    ...painting,
    ...(await attachments(context, id)),
    description: { en: record.description_en, fr: record.description_fr },
    artist: value(await findArtist(context, record.artist_id)),
    artist_evolution: years.flatMap(({ year, price_per_cm2 }) =>
      price_per_cm2?.currency === currency
        ? [{ year, value: majorUnits(share(price_per_cm2, ninthsOfCm2, PARTS_PER_CM2)) }]
        : [],
    ),
    all_time_record_price: years.flatMap(({ year, record_price }) =>
      record_price ? [{ year, price: record_price }] : [],
    ),
    investors: await countHolders(context, id),
    exit_terms: await exitTermsOf(context, record),
    latest_valuation: await latestValuation(context, record, currency),
  };
}
