import { stringify, type Options } from 'csv-stringify/sync';
import { writeDecimal } from '../money/decimal.ts';
import { DAY_MS, SECOND_MS } from '../time.ts';
import { localDays } from './local-day.ts';
import { decimals, headerOf, looksLikeFormula, type Column, type Sheet, type SheetLocale } from './sheet.ts';
import { wallClock } from './wall-clock.ts';

const ROWS_PER_CHUNK = 200;

/**
 * What spreadsheets set to each language expect of a CSV. Any delimiter is quoted, not ours alone: LibreOffice splits
 * on all three by default, which would start a new cell with the rest of a text. A French figure keeps its bare comma.
 */
const punctuation = {
  en: { delimiter: ',', mark: '.', quoted: /[;\t\r\n]/ },
  fr: { delimiter: ';', mark: ',', quoted: /^(?!-?\d+,\d+$).*[,\t\r\n]/s },
} as const;

/** An apostrophe keeps a text from running as a formula. */
function inert(text: string | null): string | null {
  return text && looksLikeFormula(text) ? `'${text}` : text;
}

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** Writes `2026-01-31 23:30:00`, which every spreadsheet reads as a date. */
function instantWriter(timeZone: string): (instant: number) => string {
  const [dateOf, shift] = [localDays(timeZone), wallClock(timeZone)];
  return (instant) => {
    const seconds = (shift(instant) % DAY_MS) / SECOND_MS;
    return `${dateOf(instant)} ${twoDigits(seconds / 3600)}:${twoDigits((seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
  };
}

function figureWriter(kind: keyof typeof decimals, mark: string): (units: number) => string {
  return kind === 'count' ? String : (units) => writeDecimal(units, decimals[kind], mark);
}

function fieldWriter<Row>(
  column: Column<Row>,
  { language, timeZone }: SheetLocale,
): (row: Row) => string | null {
  if (column.kind === 'text') return (row) => inert(column.cell(row, language));
  const { kind, cell } = column;
  const write = kind === 'instant' ? instantWriter(timeZone) : figureWriter(kind, punctuation[language].mark);
  return (row) => {
    const figure = cell(row);
    return figure === null ? null : write(figure);
  };
}

/** A spreadsheet CSV, for the terminal and the server alike: `head`, then the lines of any number of batches. */
export function spreadsheetCsv<Row>(
  { columns }: Sheet<Row>,
  locale: SheetLocale,
): { head: string; linesOf: (rows: readonly Row[]) => string } {
  const { delimiter, quoted } = punctuation[locale.language];
  const options: Options = { delimiter, record_delimiter: 'windows', quoted_match: quoted };
  const fields = columns.map((column) => fieldWriter(column, locale));
  const recordOf = (row: Row): (string | null)[] => fields.map((field) => field(row));
  return {
    // Without a byte order mark, Excel reads the file in a legacy encoding.
    head: stringify([columns.map((column) => headerOf(column, locale))], { ...options, bom: true }),
    linesOf: (rows) => stringify(rows.map(recordOf), options),
  };
}

export function* writeCsv<Row>(
  sheet: Sheet<Row>,
  rows: Iterable<Row>,
  locale: SheetLocale,
): Generator<string> {
  const { head, linesOf } = spreadsheetCsv(sheet, locale);
  yield head;
  const batch: Row[] = [];
  for (const row of rows) {
    if (batch.push(row) === ROWS_PER_CHUNK) yield linesOf(batch.splice(0));
  }
  yield linesOf(batch);
}
