import type { Currency } from '#shared/money/money.ts';
import { fold, type Language } from '#shared/text.ts';
import { OperatorError } from '../platform/operator-error.ts';
import type { Picture } from './images.ts';
import { findColumns, type Columns, type Field, type Mapping } from './painting-columns.ts';
import { BadRow, BadValue, quote, tryRow, type Remark } from './problem.ts';
import { checkWidth, type Row, type Table } from './table.ts';
import {
  readCurrency,
  readLength,
  readParts,
  readPrice,
  readText,
  readUnit,
  readYear,
  type DecimalMark,
  type Unit,
} from './values.ts';

const MAX_NAME = 300;
const MAX_DESCRIPTION = 10_000;

export type Wording = Readonly<Record<Language, string | undefined>>;

/** What a row says. Undefined is what it leaves unsaid, which never overwrites what is stored. */
export interface PaintingRow {
  readonly row: number;
  readonly key: string;
  readonly artist: string;
  readonly birthYear: number | undefined;
  readonly deathYear: number | undefined;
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
}

export interface ReadingOptions {
  readonly mapping: Mapping;
  readonly thisYear: number;
  readonly readPicture: (name: string) => Promise<Picture>;
  readonly unit?: Unit | undefined;
  readonly decimal?: DecimalMark | undefined;
  readonly cents?: number | undefined;
  readonly currency?: Currency | undefined;
}

export interface Catalogue {
  readonly paintings: readonly PaintingRow[];
  readonly problems: readonly Remark[];
  readonly ignoredColumns: readonly string[];
}

export function nameKey(artist: string, title: string): string {
  return `name:${JSON.stringify([fold(artist), fold(title)])}`;
}

export function isIdKey(key: string | null): boolean {
  return key?.startsWith('id:') ?? false;
}

async function readRow(
  { number, cells }: Row,
  columns: Columns,
  options: ReadingOptions,
): Promise<PaintingRow> {
  const cell = (field: Field): string => cells[columns[field]?.index ?? -1] ?? '';
  const fail = (field: Field, cause: string): never => {
    throw new BadRow(columns[field]?.heading ?? null, cause);
  };
  const blame = (field: Field, error: unknown): never => {
    if (error instanceof BadValue) fail(field, `${quote(cell(field))} ${error.message}`);
    throw error;
  };
  function read<T>(field: Field, reader: (text: string) => T): T | undefined {
    try {
      return cell(field) === '' ? undefined : reader(cell(field));
    } catch (error) {
      return blame(field, error);
    }
  }
  const missing = (field: Field): never => fail(field, `the ${field} is missing.`);
  const line = (field: Field): string | undefined =>
    read(field, (text) => readText(text, MAX_NAME) || undefined);
  const prose = (field: Field): string | undefined =>
    read(field, (text) => readText(text, MAX_DESCRIPTION, 'many'));
  const year = (field: Field): number | undefined => read(field, (text) => readYear(text, options.thisYear));
  const side = (field: Field): number =>
    read(field, (text) =>
      readLength(text, columns[field]?.unit ?? read('unit', readUnit) ?? options.unit, options.decimal),
    ) ?? missing(field);

  const title = { en: line('title'), fr: line('title_fr') };
  const name = title.en ?? title.fr ?? missing('title');
  const artist = line('artist') ?? missing('artist');
  const id = line('id');
  const [birthYear, deathYear] = [year('birth_year'), year('death_year')];
  if (birthYear && deathYear && deathYear < birthYear)
    fail('death_year', `${deathYear} is before the year of birth, ${birthYear}.`);
  const price = read('price', (text) => readPrice(text, options.decimal));
  const [currency, otherCurrency] = new Set(
    [price?.currency, read('currency', readCurrency), price && columns.price?.currency].filter(
      (said) => said !== undefined,
    ),
  );
  if (otherCurrency) fail('price', `the price is given both in ${currency} and in ${otherCurrency}.`);
  return {
    row: number,
    key: id === undefined ? nameKey(artist, name) : `id:${id.toLowerCase()}`,
    artist,
    birthYear,
    deathYear,
    name,
    title,
    medium: { en: line('medium'), fr: line('medium_fr') },
    description: { en: prose('description'), fr: prose('description_fr') },
    year: year('year'),
    widthUm: side('width'),
    heightUm: side('height'),
    parts: read('parts', (text) => readParts(text, options.decimal)),
    cents: price?.cents ?? options.cents,
    currency: currency ?? options.currency,
    picture: await read('image', options.readPicture)?.catch((error: unknown) => blame('image', error)),
  };
}

/** Understands a table of paintings, without a database. Each row becomes a painting or a problem. */
export async function readPaintings(table: Table, options: ReadingOptions): Promise<Catalogue> {
  const columns = findColumns(table.headings, options.mapping);
  if (table.rows.length === 0) throw new OperatorError('The file has headings but no paintings.');
  const paintings = new Map<string, PaintingRow>();
  const problems: Remark[] = [];
  const artistYears = new Map<string, { year: number; row: number }>();

  function checkArtistYear({ artist, row }: PaintingRow, field: Field, year: number | undefined): void {
    if (year === undefined) return;
    const key = `${field} ${fold(artist)}`;
    const first = artistYears.get(key) ?? { year, row };
    if (first.year !== year)
      throw new BadRow(
        columns[field]?.heading ?? null,
        `${quote(artist)} has ${year} here but ${first.year} in row ${first.row}.`,
      );
    artistYears.set(key, first);
  }

  const required = Math.max(columns.width?.index ?? 0, columns.height?.index ?? 0) + 1;
  for (const row of table.rows) {
    await tryRow(row.number, problems, async () => {
      checkWidth(table, row, required);
      const painting = await readRow(row, columns, options);
      const twin = paintings.get(painting.key);
      if (twin && isIdKey(twin.key))
        throw new BadRow(columns.id?.heading ?? null, `row ${twin.row} has the same id.`);
      if (twin) {
        throw new BadRow(
          null,
          `row ${twin.row} has the same artist and title. If they are two works, give each its own value in a column "id".`,
        );
      }
      checkArtistYear(painting, 'birth_year', painting.birthYear);
      checkArtistYear(painting, 'death_year', painting.deathYear);
      paintings.set(painting.key, painting);
    });
  }
  const used = new Set(Object.values(columns).map(({ index }) => index));
  const ignoredColumns = table.headings.filter((heading, index) => heading !== '' && !used.has(index));
  return { paintings: [...paintings.values()], problems, ignoredColumns };
}
