import { OperatorError } from '#server/platform/operator-error.ts';
import type { Table } from '#server/platform/spreadsheets/table.ts';
import { kindNames } from '#shared/office/commands/import.ts';
import { fold } from '#shared/text.ts';
import type { ReadingOptions } from './cells.ts';
import {
  columnFinder,
  findColumns,
  listHeadings,
  type Columns,
  type Headings,
  type Mapping,
} from './columns.ts';
import { fieldInFrench } from './field-names.ts';
import { headingsOf, kinds, type FieldOf, type Kind } from './headings.ts';

type Choices = Pick<ReadingOptions, 'mapping' | 'artist'>;

const onlyOfArtists: FieldOf<'artists'>[] = [
  'birth_year',
  'death_year',
  'life_dates',
  'artist_bio',
  'biography',
  'biography_fr',
  'rating_index',
  'price_per_cm2',
  'record_price',
  'turnover',
  'lots_unsold',
];

function fieldsFound({ headings }: Table, kind: Kind, mapping: Mapping): Set<string> {
  const known: Headings<string> = headingsOf[kind];
  const find = columnFinder(headings, known, mapping);
  return new Set(Object.keys(known).filter((field) => find(field).length > 0));
}

/**
 * Tells a table's kind by the columns that only that kind has. Failing that, by which fits best, to say what it lacks.
 * Undefined for a list of names that could be those of artists or of paintings.
 */
export function kindOf(table: Table, { mapping, artist }: Choices): Kind | undefined {
  const has = (kind: Kind, ...fields: string[]): boolean => {
    const found = fieldsFound(table, kind, mapping);
    return fields.some((field) => found.has(field));
  };
  const sized = has('paintings', 'width', 'height', 'dimensions');
  const namesArtist = has('paintings', 'artist');
  if (sized && (namesArtist || artist !== undefined)) return 'paintings';
  if (has('dossier', 'entry') && has('dossier', 'who', 'sum')) return 'dossier';
  if (has('documents', 'document') && has('documents', 'file')) return 'documents';
  if (has('valuations', 'value')) return 'valuations';
  const words = fold([table.sheet, ...table.headings].join());
  const titled = has('valuations', 'title');
  const isValued = has('valuations', 'price') && has('valuations', 'date');
  if (isValued && (/valuation|estimation/.test(words) || (!titled && !sized))) return 'valuations';
  if (has('artists', 'artist')) {
    if (titled || sized) return 'paintings';
    if (has('artists', ...onlyOfArtists) && !has('paintings', 'price')) return 'artists';
    if (has('paintings', 'medium', 'price', 'parts', 'year') || (namesArtist && has('paintings', 'title')))
      return has('artists', 'lots_sold') && namesArtist ? 'artists' : undefined;
    return namesArtist || /artist|painter|peintre|portrait/.test(words) ? 'artists' : undefined;
  }
  const fit = (kind: Kind): number => fieldsFound(table, kind, mapping).size;
  // A dossier's other headings are those of any list of notes.
  return kinds
    .filter((kind) => kind !== 'dossier' || has(kind, 'who'))
    .reduce((best, kind) => (fit(kind) > fit(best) ? kind : best));
}

export function kindInDoubt({ headings }: Table): OperatorError {
  return new OperatorError({
    en: `These rows could be artists or paintings. Say which with --kind artists or --kind paintings, and in a workbook with --sheet. ${listHeadings(headings).en}`,
    fr: `Ces lignes peuvent être des artistes ou des tableaux. Précisez le contenu et, pour un classeur, la feuille. ${listHeadings(headings).fr}`,
  });
}

/** A workbook may also hold notes, lists and sums. */
export function isOfKind(table: Table, kind: Kind, mapping: Mapping): boolean {
  return table.rows.length > 0 && fieldsFound(table, kind, mapping).size >= 2;
}

/** Each list needs one of its fields. */
const required: { [K in Kind]: FieldOf<K>[][] } = {
  paintings: [['title', 'title_fr'], ['artist'], ['width', 'dimensions'], ['height', 'dimensions']],
  artists: [['artist']],
  valuations: [['id', 'title'], ['date'], ['value', 'price']],
  documents: [['id', 'title'], ['document'], ['file']],
  dossier: [['id', 'title'], ['entry'], ['date'], ['who']],
};

/** `lastRequired` is the index of a column that every whole row reaches. */
export function columnsOf(
  table: Table,
  kind: Kind,
  { mapping, artist }: Choices,
): { columns: Columns<string>; lastRequired: number } {
  const found = fieldsFound(table, kind, mapping);
  const hasSides = found.has('width') && found.has('height') && !mapping['dimensions'];
  // Beside a width and a height, one column of dimensions serves to check them.
  const [dimensions, rival] = columnFinder(table.headings, headingsOf.paintings, mapping)('dimensions');
  const unread: Mapping = hasSides
    ? rival || dimensions?.isForeign
      ? { dimensions: '' }
      : {}
    : found.has('dimensions')
      ? { width: '', height: '' }
      : {};
  const columns = findColumns<string>(table.headings, headingsOf[kind], { ...mapping, ...unread });
  const isGiven = (field: string): boolean =>
    kind === 'paintings' && field === 'artist' && artist !== undefined;
  const all: string[][] = required[kind];
  const needs = all.filter((either) => !either.some(isGiven));
  const missing = needs
    .filter((either) => !either.some((field) => columns[field]))
    .map(([field = '']) => field);
  const oneArtist =
    kind === 'paintings' && missing.includes('artist')
      ? {
          en: ' Give one artist for the whole file with --artist NAME.',
          fr: ' Vous pouvez indiquer un seul artiste pour tout le fichier.',
        }
      : { en: '', fr: '' };
  if (missing.length > 0)
    throw new OperatorError({
      en: `Read as ${kind}, but no column gives the ${missing.join(', ')}.${oneArtist.en} Name a column with --map ${missing[0]}=COLUMN, or another kind with --kind. ${listHeadings(table.headings).en}`,
      fr: `Lu comme une liste de type «\u00a0${kindNames[kind].fr}\u00a0», mais aucune colonne ne donne\u00a0: ${missing.map(fieldInFrench).join(', ')}.${oneArtist.fr} Désignez une colonne par la correspondance ${missing[0]}=COLONNE, ou précisez un autre contenu. ${listHeadings(table.headings).fr}`,
    });
  const indexes = needs.map((either) =>
    Math.min(...either.map((field) => columns[field]?.index ?? Infinity)),
  );
  return { columns, lastRequired: Math.max(...indexes) };
}
