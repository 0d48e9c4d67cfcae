import { BadRow, describePlace, placeInFrench, type Place } from '#server/platform/spreadsheets/problem.ts';
import { readParts, readPrice } from '#server/platform/spreadsheets/values.ts';
import type { Currency } from '#shared/money/money.ts';
import { fold } from '#shared/text.ts';
import { readLifeOf, type ArtistDetails } from './artist-rows.ts';
import { readAttachments, type Attachment } from './attachment-rows.ts';
import type { Cells, Wording } from './cells.ts';
import { readAttribution } from './creators.ts';
import type { PaintingField } from './headings.ts';
import type { Picture } from './images.ts';
import { readSize } from './sizes.ts';

/** What a row says. Undefined is what it leaves unsaid, which never overwrites what is stored. */
export interface PaintingRow {
  readonly place: Place;
  readonly key: string;
  readonly id: string | undefined;
  readonly artist: string;
  readonly life: Pick<ArtistDetails, 'birth_year' | 'death_year'>;
  readonly name: string;
  readonly title: Wording;
  readonly medium: Wording;
  readonly description: Wording;
  readonly year: number | undefined;
  readonly widthUm: number;
  readonly heightUm: number;
  readonly parts: number | undefined;
  readonly cents: number | undefined;
  readonly currency: Currency | undefined;
  readonly picture: Picture | undefined;
  readonly attachments: readonly Attachment[];
}

export function nameKey(artist: string, title: string): string {
  return `name:${JSON.stringify([fold(artist), fold(title)])}`;
}

export function isIdKey(key: string | null): boolean {
  return key?.startsWith('id:') ?? false;
}

export function idKey(id: string): string {
  return `id:${id.toLowerCase()}`;
}

/** Returns the reader of one file's paintings, which refuses a painting that it has already met. */
export function paintingReader(): (cells: Cells<PaintingField>) => Promise<PaintingRow> {
  const met = new Map<string, Place>();
  return async (cells) => {
    const { options, place } = cells;
    const title = { en: cells.line('title'), fr: cells.line('title_fr') };
    const name = title.en ?? title.fr ?? cells.missing('title');
    const attribution = readAttribution(cells);
    const artist = attribution?.name ?? options.artist ?? cells.missing('artist');
    const id = cells.line('id');
    const key = id === undefined ? nameKey(attribution?.written ?? artist, name) : idKey(id);
    const twin = met.get(key);
    if (twin && id !== undefined)
      cells.fail('id', {
        en: `${describePlace(twin)} has the same id.`,
        fr: `la ${placeInFrench(twin)} a le même identifiant.`,
      });
    if (twin) {
      throw new BadRow(null, {
        en: `${describePlace(twin)} has the same artist and title. If they are two works, give each its own value in a column "id".`,
        fr: `la ${placeInFrench(twin)} a le même artiste et le même titre. S’il s’agit de deux œuvres, donnez à chacune sa valeur dans une colonne «\u00a0id\u00a0».`,
      });
    }
    const price = cells.figure('price', (text) => readPrice(text, cells.markOf('price')));
    const painting = {
      place,
      key,
      id,
      artist,
      life:
        attribution?.hasOwnDates === false
          ? { birth_year: undefined, death_year: undefined }
          : readLifeOf(cells, attribution?.bio),
      name,
      title,
      medium: { en: cells.line('medium'), fr: cells.line('medium_fr') },
      description: { en: cells.prose('description'), fr: cells.prose('description_fr') },
      year: cells.year('year'),
      ...readSize(cells),
      parts: cells.figure('parts', (text) => readParts(text, cells.markOf('parts'))),
      cents: price?.cents ?? options.cents,
      currency: cells.currency('currency', [['price', price]]),
      picture: await cells.file('image', options.files.picture),
      attachments: await readAttachments(cells),
    };
    met.set(key, place);
    return painting;
  };
}
