import { OperatorError } from '#server/platform/operator-error.ts';
import type { Table } from '#server/platform/spreadsheets/table.ts';
import { fold } from '#shared/text.ts';
import {
  columnFinder,
  findColumns,
  listHeadings,
  type Columns,
  type Headings,
  type Mapping,
} from './columns.ts';
import { headingsOf, kinds, type FieldOf, type Kind } from './headings.ts';

function fieldsFound({ headings }: Table, kind: Kind, mapping: Mapping): Set<string> {
  const known: Headings<string> = headingsOf[kind];
  const find = columnFinder(headings, known, mapping);
  return new Set(Object.keys(known).filter((field) => find(field).length > 0));
}

/** Tells a table's kind by the columns that only that kind has. Failing that, by which fits best, to say what it lacks. */
export function kindOf(table: Table, mapping: Mapping): Kind {
  const has = (kind: Kind, ...fields: string[]): boolean => {
    const found = fieldsFound(table, kind, mapping);
    return fields.some((field) => found.has(field));
  };
  if (has('paintings', 'width', 'height', 'dimensions') && has('paintings', 'artist')) return 'paintings';
  if (has('documents', 'document') && has('documents', 'file')) return 'documents';
  if (has('valuations', 'value')) return 'valuations';
  const named = /valuation|estimation/.test(fold([table.sheet, ...table.headings].join()));
  const titled = has('valuations', 'title');
  if (has('valuations', 'price') && has('valuations', 'date') && (named || !titled)) return 'valuations';
  if (has('artists', 'artist')) return titled ? 'paintings' : 'artists';
  const fit = (kind: Kind): number => fieldsFound(table, kind, mapping).size;
  return kinds.reduce((best, kind) => (fit(kind) > fit(best) ? kind : best));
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
};

/** `lastRequired` is the index of a column that every whole row reaches. */
export function columnsOf(
  table: Table,
  kind: Kind,
  mapping: Mapping,
): { columns: Columns<string>; lastRequired: number } {
  const found = fieldsFound(table, kind, mapping);
  const hasSides = found.has('width') && found.has('height') && !mapping['dimensions'];
  const unread: Mapping = hasSides
    ? { dimensions: '' }
    : found.has('dimensions')
      ? { width: '', height: '' }
      : {};
  const columns = findColumns<string>(table.headings, headingsOf[kind], { ...mapping, ...unread });
  const needs: string[][] = required[kind];
  const missing = needs.filter((either) => !either.some((field) => columns[field])).map(([field]) => field);
  if (missing.length > 0)
    throw new OperatorError(
      `Read as ${kind}, but no column gives the ${missing.join(', ')}. Name one with --map ${missing[0]}=COLUMN, or another kind with --kind. ${listHeadings(table.headings)}`,
    );
  const indexes = needs.map((either) =>
    Math.min(...either.map((field) => columns[field]?.index ?? Infinity)),
  );
  return { columns, lastRequired: Math.max(...indexes) };
}
