import type { Currency } from '#shared/money/money.ts';
import { fold } from '#shared/text.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { quote } from './problem.ts';
import type { KnowsHeading } from './table.ts';
import { currencyNamed, unitNamed, type Unit } from './values.ts';

function inLanguage(nouns: string, tags: string): string[] {
  return nouns.split('|').flatMap((noun) => tags.split('|').flatMap((tag) => [noun + tag, tag + noun]));
}

const english = (nouns: string): string[] => [
  ...inLanguage(nouns, 'en|english|anglais'),
  ...nouns.split('|'),
];
const french = (nouns: string): string[] => inLanguage(nouns, 'fr|french|francais');

/** The headings of each field, the preferred first. */
const headingsOf = {
  id: [
    'id',
    'identifiant',
    'reference',
    'ref',
    'inventory number',
    "numero d'inventaire",
    'accession number',
  ],
  title: english('title|titre'),
  title_fr: french('title|titre'),
  artist: [
    'artist',
    'artiste',
    'artist name',
    "nom de l'artiste",
    'painter',
    'peintre',
    'auteur',
    'artists',
    'all artists',
  ],
  birth_year: ['birth year', 'year of birth', 'born', 'annee de naissance', 'naissance'],
  death_year: ['death year', 'year of death', 'died', 'annee de deces', 'deces', 'mort'],
  year: ['year', 'annee', 'date', 'date text', 'datation'],
  medium: english('medium|technique'),
  medium_fr: french('medium|technique'),
  description: english('description'),
  description_fr: french('description'),
  width: ['width', 'largeur'],
  height: ['height', 'hauteur'],
  unit: ['unit', 'units', 'unite'],
  parts: ['parts', 'total parts', 'nombre de parts'],
  price: ['part price', 'price per part', 'prix par part', 'prix de la part', 'price', 'prix'],
  currency: ['currency', 'devise', 'monnaie'],
  image: ['image', 'image file', 'picture', 'photo', 'file', 'file name', 'fichier'],
};

export type Field = keyof typeof headingsOf;
export const fields = Object.keys(headingsOf) as Field[];

/** The heading that the operator names for a field. An empty one leaves the field unread. */
export type Mapping = Partial<Record<Field, string>>;

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly unit: Unit | undefined;
  readonly currency: Currency | undefined;
  /** In a unit or currency that is not supported, and must not be taken for the default. */
  readonly isForeign: boolean;
}

export type Columns = Partial<Record<Field, Column>>;

function squeeze(heading: string): string {
  return fold(heading).replaceAll(/[^\p{L}\d]/gu, '');
}

const foreignMeasures = new Set([
  ...'£ ¥ ft feet pieds px pixels cents centimes'.split(' '),
  ...Intl.supportedValuesOf('currency')
    .map(fold)
    .filter((code) => !currencyNamed(code)),
]);

/** Takes the unit or currency off the end of `Largeur (en cm)`, `widthCm` or `Price €`. */
function readHeading(heading: string): Pick<Column, 'unit' | 'currency' | 'isForeign'> & { name: string } {
  const words = fold(heading.replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ')).match(/[\p{L}\d]+|[€$£¥]/gu) ?? [];
  const last = words.at(-1) ?? '';
  const [unit, currency] = [unitNamed(last), currencyNamed(last)];
  const isForeign = foreignMeasures.has(last);
  if (unit || currency || isForeign) words.splice(['en', 'in'].includes(words.at(-2) ?? '') ? -2 : -1);
  return { name: words.join(''), unit, currency, isForeign };
}

const knownNames = new Map(
  fields.flatMap((field) => headingsOf[field].map((heading) => [squeeze(heading), field] as const)),
);

export function fieldNamed(name: string): Field | undefined {
  return knownNames.get(squeeze(name));
}

export function knowsHeading(mapping: Mapping): KnowsHeading {
  const mapped = Object.values(mapping).filter(Boolean).map(squeeze);
  return (cell) => knownNames.has(readHeading(cell).name) || mapped.includes(squeeze(cell));
}

export function findColumns(headings: readonly string[], mapping: Mapping): Columns {
  const all = headings.map((heading, index) => ({ index, heading, ...readHeading(heading) }));
  const inFile = `The file's columns are ${headings.filter(Boolean).slice(0, 40).map(quote).join(', ')}.`;
  const mapped = Object.values(mapping).map(squeeze);

  function candidates(field: Field): Column[] {
    const wanted = mapping[field];
    if (wanted === '') return [];
    if (wanted !== undefined) {
      const named = all.filter(({ heading }) => squeeze(heading) === squeeze(wanted));
      if (named.length === 0)
        throw new OperatorError(`--map ${field}: there is no column ${quote(wanted)}. ${inFile}`);
      return named;
    }
    const free = all.filter(({ heading }) => !mapped.includes(squeeze(heading)));
    const byPreference = headingsOf[field]
      .map(squeeze)
      .map((known) => free.filter(({ name }) => name === known));
    return byPreference.find((found) => found.length > 0) ?? [];
  }

  const columns: Columns = {};
  for (const field of fields) {
    const [column, rival] = candidates(field);
    if (column && rival) {
      throw new OperatorError(
        `Both ${quote(column.heading)} and ${quote(rival.heading)} could be the ${field}. Rename one, or choose with --map ${field}=COLUMN.`,
      );
    }
    if (column?.isForeign && ['price', 'width', 'height'].includes(field))
      throw new OperatorError(
        `Column ${quote(column.heading)}: prices must be in EURO or USD, and sizes in mm, cm, m or inches.`,
      );
    if (column) columns[field] = column;
  }
  const missing = ([columns.title_fr ? 'title_fr' : 'title', 'artist', 'width', 'height'] as const).filter(
    (field) => !columns[field],
  );
  if (missing.length > 0)
    throw new OperatorError(
      `No column gives the ${missing.join(', ')}. Name one with --map ${missing[0]}=COLUMN. ${inFile}`,
    );
  return columns;
}
