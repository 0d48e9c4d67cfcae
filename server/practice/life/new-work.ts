import { addPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { fitWithin, THUMBNAIL_PX } from '#server/platform/files/thumbnail.ts';
import { Market, partsOfPainting } from '#shared/parts.ts';
import type { PracticeArtist, PracticePainting } from '../art/types.ts';

const UM_PER_MM = 1000;

/** Draws and announces one more work by an invented artist, at their first work's price. Null if they are not in the catalogue. */
export async function addNewWork(
  tx: Transaction,
  artist: Pick<PracticeArtist, 'name' | 'style'>,
  work: PracticePainting,
): Promise<PaintingRecord | null> {
  const first = await tx.db
    .selectFrom('paintings')
    .innerJoin('artists', 'artists.id', 'artist_id')
    .select(['artist_id', 'currency', 'issue_price'])
    .where('name', '=', artist.name)
    .orderBy('number')
    .executeTakeFirst();
  if (!first) return null;
  // Loaded only now: later launches draw nothing.
  const { drawPainting } = await import('../art/draw.ts');
  const canvas = drawPainting(artist.style, work);
  const [width_um, height_um] = [work.widthMm * UM_PER_MM, work.heightMm * UM_PER_MM];
  return addPainting(tx, {
    ...first,
    title_en: work.title.en,
    title_fr: work.title.fr,
    description_en: work.description.en,
    description_fr: work.description.fr,
    medium_en: work.medium.en,
    medium_fr: work.medium.fr,
    year: work.year,
    width_um,
    height_um,
    total_parts: partsOfPainting(width_um, height_um),
    market: Market.announced,
    cover: await storeFile(tx, { extension: 'jpg', content: await canvas.encode('jpeg', 85) }),
    thumbnail: await storeFile(tx, await fitWithin(canvas, THUMBNAIL_PX)),
  });
}
