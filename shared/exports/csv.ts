import { writeDecimal } from '../money/decimal.ts';
import {
  decimals,
  headerOf,
  looksLikeFormula,
  remembering,
  type Column,
  type Sheet,
  type SheetLocale,
} from './sheet.ts';
import { wallClockText } from './wall-clock.ts';

/** Without it, Excel reads the file in a legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** What spreadsheets set to each language expect of a CSV. */
const punctuation = { en: { delimiter: ',', mark: '.' }, fr: { delimiter: ';', mark: ',' } } as const;

/**
 * An apostrophe keeps a text from running as a formula. Any delimiter is quoted, not ours alone: LibreOffice splits
 * on all three by default, which would start a new cell with the rest of the text.
 */
function field(text: string): string {
  const inert = looksLikeFormula(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function fieldWriter<Row>(column: Column<Row>, { language, timeZone }: SheetLocale): (row: Row) => string {
  if (column.kind === 'text') {
    const { cell } = column;
    const write = remembering(field);
    return (row) => write(cell(row, language) ?? '');
  }
  const { kind, cell } = column;
  const { mark } = punctuation[language];
  const scale = kind === 'instant' ? 0 : decimals[kind];
  const write =
    kind === 'instant'
      ? wallClockText(timeZone)
      : scale === 0
        ? String
        : (units: number) => writeDecimal(units, scale, mark);
  return (row) => {
    const value = cell(row);
    return value === null ? '' : write(value);
  };
}

/** The text of a spreadsheet CSV, for the terminal and the server alike: `head`, then any number of lines. */
export function spreadsheetCsv<Row>(
  { columns }: Sheet<Row>,
  locale: SheetLocale,
): { head: string; lineOf: (row: Row) => string } {
  const { delimiter } = punctuation[locale.language];
  const writers = columns.map((column) => fieldWriter(column, locale));
  return {
    head: `${BYTE_ORDER_MARK}${columns.map((column) => field(headerOf(column, locale))).join(delimiter)}\r\n`,
    lineOf: (row) => `${writers.map((write) => write(row)).join(delimiter)}\r\n`,
  };
}

export function* writeCsv<Row>(
  sheet: Sheet<Row>,
  rows: Iterable<Row>,
  locale: SheetLocale,
): Generator<string> {
  const { head, lineOf } = spreadsheetCsv(sheet, locale);
  yield head;
  for (const row of rows) yield lineOf(row);
}
