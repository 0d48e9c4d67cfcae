import { setImmediate as nextTurn } from 'node:timers/promises';
import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Currency } from '#shared/money/money.ts';
import { Market, PARTS_PER_CM2, partsOfPainting } from '#shared/parts.ts';
import { addArtist, addPainting, type PaintingRecord } from '../catalogue/paintings.ts';
import { storeFile, type FileContent } from '../files/files.ts';
import { fitWithin, THUMBNAIL_PX } from '../files/thumbnail.ts';
import type { Transaction } from '../platform/context.ts';
import type { Random } from '../platform/random.ts';
import { practiceArtists } from './art/catalogue.ts';
import { drawPainting, drawPortrait } from './art/draw.ts';
import { between, drift } from './dice.ts';
import { addSampleDocuments } from './sample-documents.ts';

const UM_PER_MM = 1000;
const DETAIL_PX = { width: 360, height: 270 };
const FIRST_INDEX_YEAR = 2000;

/** A work of the drawn catalogue. */
export interface Work {
  readonly painting: PaintingRecord;
  /** Its place among its artist's works. */
  readonly rank: number;
}

async function toJpeg(canvas: Canvas): Promise<FileContent> {
  return { extension: 'jpg', content: await canvas.encode('jpeg', 85) };
}

/** Two close views, from the upper left and the lower right. They keep the canvas's own pixels, which costs least. */
function cutDetails(canvas: Canvas): Promise<FileContent>[] {
  const [width, height] = [
    Math.min(DETAIL_PX.width, canvas.width),
    Math.min(DETAIL_PX.height, canvas.height),
  ];
  return [0.15, 0.85].map((along) => {
    const detail = createCanvas(width, height);
    const [left, top] = [
      Math.round((canvas.width - width) * along),
      Math.round((canvas.height - height) * along),
    ];
    detail.getContext('2d').drawImage(canvas, left, top, width, height, 0, 0, width, height);
    return toJpeg(detail);
  });
}

/** Made-up auction results, up to last year. Returns the last price per cm². */
async function addArtistYears(
  tx: Transaction,
  dice: Random,
  artist_id: string,
  currency: Currency,
  lastYear: number,
): Promise<number> {
  const first = between(dice, 25_00, 140_00);
  let [price, record] = [first, 0];
  const rows = [];
  for (let year = FIRST_INDEX_YEAR; year <= lastYear; year += 1) {
    if (year > FIRST_INDEX_YEAR) price = drift(dice, price, -90, 190);
    const [lots_sold, typicalLot] = [between(dice, 6, 48), price * 2400];
    record = Math.max(record, Math.round(drift(dice, typicalLot, 400, 2600) / 1000_00) * 1000_00);
    rows.push({
      artist_id,
      year,
      currency,
      rating_index: Math.round((100_00 * price) / first),
      price_per_cm2: price,
      record_price: record,
      turnover: Math.round((typicalLot * lots_sold) / 100_00) * 100_00,
      lots_sold,
      lots_unsold: between(dice, 0, Math.ceil(lots_sold / 3)),
    });
  }
  await tx.db.insertInto('artist_years').values(rows).execute();
  return price;
}

/**
 * Adds the invented artists and their paintings, all announced and none yet for sale. The pictures are encoded on
 * other threads meanwhile: call `hang` last, to wait for them and store them.
 */
export async function addDrawnCatalogue(
  tx: Transaction,
  dice: Random,
  thisYear: number,
  onDrawn: (done: number, total: number) => void,
): Promise<{ works: Work[]; hang: () => Promise<void> }> {
  const total = practiceArtists.flatMap((artist) => artist.paintings).length;
  const works: Work[] = [];
  const pictures: (() => Promise<unknown>)[] = [];
  for (const [index, artist] of practiceArtists.entries()) {
    const artistId = await addArtist(tx, {
      name: artist.name,
      birth_year: artist.birthYear,
      death_year: artist.deathYear,
      biography_en: artist.biography.en,
      biography_fr: artist.biography.fr,
    });
    const portrait = toJpeg(drawPortrait(artist));
    pictures.push(async () =>
      tx.db
        .updateTable('artists')
        .set({ picture: await storeFile(tx, await portrait) })
        .where('id', '=', artistId)
        .execute(),
    );
    const currency = index % 3 === 2 ? 'USD' : 'EURO';
    const pricePerCm2 = await addArtistYears(tx, dice, artistId, currency, thisYear - 1);
    for (const [rank, work] of artist.paintings.entries()) {
      const [width_um, height_um] = [work.widthMm * UM_PER_MM, work.heightMm * UM_PER_MM];
      const painting = await addPainting(tx, {
        artist_id: artistId,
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
        currency,
        issue_price: 25 * Math.ceil(drift(dice, pricePerCm2 / PARTS_PER_CM2, -200, 100) / 25),
        market: Market.announced,
      });
      const canvas = drawPainting(artist.style, work);
      const encoded = Promise.all([fitWithin(canvas, THUMBNAIL_PX), toJpeg(canvas), ...cutDetails(canvas)]);
      pictures.push(async () => {
        const [thumbnail, cover, ...details] = await encoded;
        for (const [position, detail] of details.entries()) {
          const path = await storeFile(tx, detail);
          await tx.db
            .insertInto('painting_files')
            .values({ painting_id: painting.id, role: 'image', position, path })
            .execute();
        }
        const files = { cover: await storeFile(tx, cover), thumbnail: await storeFile(tx, thumbnail) };
        return tx.db.updateTable('paintings').set(files).where('id', '=', painting.id).execute();
      });
      works.push({ painting, rank });
      onDrawn(works.length, total);
      await nextTurn();
    }
  }
  return {
    works,
    async hang() {
      await addSampleDocuments(
        tx,
        works.map(({ painting }) => painting.id),
      );
      for (const store of pictures) await store();
    },
  };
}
