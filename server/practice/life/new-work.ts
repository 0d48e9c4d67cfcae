import { addPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { fitWithin, THUMBNAIL_PX } from '#server/platform/files/thumbnail.ts';
import { Market } from '#shared/parts.ts';
import type { PracticeArtist, PracticePainting } from '../art/types.ts';
import { paintingFields } from '../painting-fields.ts';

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
  return addPainting(tx, {
    ...first,
    ...paintingFields(work),
    market: Market.announced,
    cover: await storeFile(tx, { extension: 'jpg', content: await canvas.encode('jpeg', 85) }),
    thumbnail: await storeFile(tx, await fitWithin(canvas, THUMBNAIL_PX)),
  });
}
