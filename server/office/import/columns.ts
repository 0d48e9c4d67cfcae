import { OperatorError } from '#server/platform/operator-error.ts';
import { quote, quoteInFrench } from '#server/platform/spreadsheets/problem.ts';
import { currencyNamed, unitNamed, type Unit } from '#server/platform/spreadsheets/values.ts';
import type { DecimalMark } from '#shared/money/decimal.ts';
import type { Currency } from '#shared/money/money.ts';
import { fold, type Text } from '#shared/text.ts';
import { fieldInFrench } from './field-names.ts';
import { SIDES_NAMED } from './measures.ts';

/** The headings of each field of one kind of table, the preferred first. */
export type Headings<F extends string> = Readonly<Record<F, readonly string[]>>;

/** The heading that the operator names for a field. An empty one leaves the field unread. */
export type Mapping = Readonly<Record<string, string>>;

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly unit: Unit | undefined;
  readonly currency: Currency | undefined;
  /** In a unit or currency that is not supported, and must not be taken for the default. */
  readonly isForeign: boolean;
  readonly mark?: DecimalMark | undefined;
  readonly isSurnameFirst?: boolean;
}

export type Columns<F extends string> = Partial<Record<F, Column>>;

export function squeeze(heading: string): string {
  return fold(heading).replaceAll(/[^\p{L}\d]/gu, '');
}

const MAX_HEADING = 200;

const foreignMeasures = new Set([
  ...'£ ¥ px pixels cents centimes'.split(' '),
  ...Intl.supportedValuesOf('currency')
    .map(fold)
    .filter((code) => !currencyNamed(code)),
]);

/** Takes the unit or currency off the end of `Largeur (en cm)`, `widthCm` or `Price €`. */
export function readHeading(
  heading: string,
): Pick<Column, 'unit' | 'currency' | 'isForeign'> & { name: string } {
  const spaced = fold(heading.slice(0, MAX_HEADING).replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' '));
  const words = spaced.replace(SIDES_NAMED, ' ').match(/[\p{L}\d]+|[€$£¥]/gu) ?? [];
  const last = words.at(-1) ?? '';
  const [unit, currency] = [unitNamed(last), currencyNamed(last)];
  const isForeign = foreignMeasures.has(last);
  if (unit || currency || isForeign) words.splice(['en', 'in'].includes(words.at(-2) ?? '') ? -2 : -1);
  return { name: words.join(''), unit, currency, isForeign };
}

export function listHeadings(headings: readonly string[]): Text {
  const shown = headings.filter(Boolean).slice(0, 40);
  return {
    en: `The columns are ${shown.map(quote).join(', ')}.`,
    fr: `Les colonnes sont ${shown.map(quoteInFrench).join(', ')}.`,
  };
}

/** Returns what gives the columns that could hold a field. A mapped heading that the table lacks gives none. */
export function columnFinder<F extends string>(
  headings: readonly string[],
  known: Headings<F>,
  mapping: Mapping,
): (field: F) => Column[] {
  const all = headings.map((heading, index) => ({ index, heading, ...readHeading(heading) }));
  const named = (wanted: string): Column[] =>
    all.filter(({ heading }) => squeeze(heading) === squeeze(wanted));
  const mapped = new Set(
    Object.entries(mapping).flatMap(([field, wanted]) => (field in known ? named(wanted) : [])),
  );
  const free = all.filter((column) => !mapped.has(column));
  return (field) => {
    const wanted = mapping[field];
    if (wanted === '') return [];
    const usual = known[field].map(squeeze).map((each) => free.filter(({ name }) => name === each));
    return [wanted === undefined ? [] : named(wanted), ...usual].find((found) => found.length > 0) ?? [];
  };
}

export function findColumns<F extends string>(
  headings: readonly string[],
  known: Headings<F>,
  mapping: Mapping,
): Columns<F> {
  const candidates = columnFinder(headings, known, mapping);
  const columns: Columns<F> = {};
  for (const field of Object.keys(known) as F[]) {
    const [column, rival] = candidates(field);
    if (column && rival) {
      throw new OperatorError({
        en: `Both ${quote(column.heading)} and ${quote(rival.heading)} could be the ${field}. Rename one, or choose with --map ${field}=COLUMN.`,
        fr: `${quoteInFrench(column.heading)} et ${quoteInFrench(rival.heading)} peuvent toutes deux donner le champ «\u00a0${fieldInFrench(field)}\u00a0». Renommez l’une, ou choisissez par la correspondance ${field}=COLONNE.`,
      });
    }
    if (column?.isForeign)
      throw new OperatorError({
        en: `Column ${quote(column.heading)}: prices must be in EURO or USD, and sizes in mm, cm, m, inches or feet.`,
        fr: `Colonne ${quoteInFrench(column.heading)}\u00a0: les prix doivent être en EURO ou en USD, et les tailles en mm, cm, m, pouces ou pieds.`,
      });
    if (column) columns[field] = column;
  }
  return columns;
}
