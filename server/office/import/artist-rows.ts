import type { FileContent } from '#server/platform/files/files.ts';
import { BadValue, type Place } from '#server/platform/spreadsheets/problem.ts';
import { lifeInBio, readHundredths, readLife, readLots } from '#server/platform/spreadsheets/values.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Cells, Wording } from './cells.ts';
import { readCreator } from './creators.ts';
import type { FieldOf, LifeField } from './headings.ts';

export const amountFields = ['price_per_cm2', 'record_price', 'turnover'] as const;
type Statistic = (typeof amountFields)[number] | 'rating_index' | 'lots_sold' | 'lots_unsold';

export interface ArtistDetails {
  readonly birth_year: number | undefined;
  readonly death_year: number | undefined;
  readonly biography?: Wording;
  readonly portrait?: FileContent | undefined;
}

interface Results {
  readonly year: number;
  readonly currency: Currency | undefined;
  readonly figures: Partial<Record<Statistic, number>>;
}

/** A row about an artist, one year of their auction results, or both. */
export interface ArtistRow {
  readonly place: Place;
  readonly name: string;
  readonly details: ArtistDetails;
  readonly results: Results | undefined;
}

/** What museums' databases hold for an unknown year, and for the death of a living artist. */
const NO_YEAR = /^\(?(0|9999|)\)?$/;

/** `bio` is what the artist's own cell says after their name. */
export function readLifeOf<F extends string>(cells: Cells<F | LifeField>, bio = ''): ArtistDetails {
  const apart = cells.columns.birth_year && cells.columns.death_year;
  const life = apart
    ? undefined
    : (cells.read('life_dates', (text) => readLife(text, cells.thisYear)) ??
      lifeInBio(cells.text('artist_bio') || bio, cells.thisYear));
  const year = (field: LifeField): number | undefined =>
    NO_YEAR.test(cells.text(field)) ? undefined : cells.year(field);
  const birth_year = year('birth_year') ?? life?.birth;
  const death_year = year('death_year') ?? life?.death;
  if (birth_year && death_year && death_year < birth_year)
    cells.fail(life ? 'life_dates' : 'death_year', {
      en: `${death_year} is before the year of birth, ${birth_year}.`,
      fr: `${death_year} précède l’année de naissance, ${birth_year}.`,
    });
  return { birth_year, death_year };
}

const FIRST_YEAR = 1700;
const NO_FIGURE = /^([-–—]|n\/a|n\.?[ad]\.?|null)$/i;

function readResults(cells: Cells<FieldOf<'artists'>>): Results | undefined {
  const read = <T>(field: Statistic, reader: (text: string, mark?: '.' | ',') => T): T | undefined =>
    cells.figure(field, (text) => (NO_FIGURE.test(text) ? undefined : reader(text, cells.markOf(field))));
  const amounts = amountFields.map((field) => [field, read(field, readHundredths)] as const);
  const given = [
    ...amounts.map(([field, amount]) => [field, amount?.cents] as const),
    ['rating_index', read('rating_index', readHundredths)?.cents] as const,
    ['lots_sold', read('lots_sold', readLots)] as const,
    ['lots_unsold', read('lots_unsold', readLots)] as const,
  ].filter(([, figure]) => figure !== undefined);
  if (given.length === 0) return undefined;
  const year = cells.year('year') ?? cells.missing('year');
  cells.read('year', (text) => {
    if (year < FIRST_YEAR || /^\d{4} ?[-–/] ?\d+$/.test(text))
      throw new BadValue({
        en: `must be one year, from ${FIRST_YEAR} on.`,
        fr: `doit être une seule année, à partir de ${FIRST_YEAR}.`,
      });
  });
  return { year, currency: cells.currency('currency', amounts), figures: Object.fromEntries(given) };
}

export async function readArtist(cells: Cells<FieldOf<'artists'> | 'artist_id'>): Promise<ArtistRow> {
  return {
    place: cells.place,
    name: readCreator(cells) ?? cells.missing('artist'),
    results: readResults(cells),
    details: {
      ...readLifeOf(cells),
      biography: { en: cells.prose('biography'), fr: cells.prose('biography_fr') },
      portrait: (await cells.file('portrait', cells.options.files.picture))?.full,
    },
  };
}
