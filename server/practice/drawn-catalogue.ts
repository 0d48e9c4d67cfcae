import { addArtist, addPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Transaction } from '#server/platform/context.ts';
import type { Random } from '#server/platform/random.ts';
import type { Currency } from '#shared/money/money.ts';
import { Market, PARTS_PER_CM2 } from '#shared/parts.ts';
import { practiceArtists } from './art/catalogue.ts';
import { between, drift } from './dice.ts';
import { paintingFields } from './painting-fields.ts';

const FIRST_INDEX_YEAR = 2000;

/** A work of the drawn catalogue. */
export interface Work {
  readonly painting: PaintingRecord;
  /** Its place among its artist's works. */
  readonly rank: number;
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

/** Adds the invented artists and their paintings, all announced, none yet for sale and none with its picture. */
export async function addDrawnCatalogue(tx: Transaction, dice: Random, thisYear: number): Promise<Work[]> {
  const works: Work[] = [];

  for (const [index, artist] of practiceArtists.entries()) {
    const artistId = await addArtist(tx, {
      name: artist.name,
      birth_year: artist.birthYear,
      death_year: artist.deathYear,
      biography_en: artist.biography.en,
      biography_fr: artist.biography.fr,
    });
    const currency = index % 3 === 2 ? 'USD' : 'EURO';
    const pricePerCm2 = await addArtistYears(tx, dice, artistId, currency, thisYear - 1);
    for (const [rank, work] of artist.paintings.entries()) {
      const painting = await addPainting(tx, {
        artist_id: artistId,
        ...paintingFields(work),
        currency,
        issue_price: 25 * Math.ceil(drift(dice, pricePerCm2 / PARTS_PER_CM2, -200, 100) / 25),
        market: Market.announced,
      });
      works.push({ painting, rank });
    }
  }
  return works;
}
