import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { DailySeries } from '#shared/books/series.ts';
import { Refusal, type FailureCode } from '#shared/failures/failure.ts';
import type { SeriesAnswers, SeriesQuestion } from '#shared/ipc/returns.ts';
import { decimalMarkOf, readTypedNumber, withoutExponent, type TypedNumber } from '#shared/money/decimal.ts';
import { fold } from '#shared/text.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { readBareDate, readDate, type DateOrder } from './dates.ts';

type Grid = readonly (readonly string[])[];

const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];
const SEPARATORS = [';', '\t', '|', ','];
const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 30;
/** What providers write on a day with no value. */
const NO_VALUE = /^(?:[-–—.?]*|null|none|nan|#?n\/?a|n\.?[ad]\.?)$/i;
const DATE_HEADING = /\b(?:date|day|jour|month|mois|year|annee|period|periode)\b/;
/** The likeliest first. */
const VALUE_HEADINGS = [
  /^adj/,
  /\b(?:close|cloture|last|dernier|fermeture)\b/,
  /\b(?:value|valeur|price|prix|cours|index|indice|level|niveau|nav)\b/,
];

function refusal(code: FailureCode, index: number, text = ''): Refusal {
  return new Refusal(code, { row: index + 1, text: text.slice(0, 40) });
}

function readValue(cell: string): TypedNumber {
  const figures = cell.replaceAll(/^(?:[€$£]|eur|usd|gbp|chf|\+)|(?:[€$£]|eur|usd|gbp|chf)$/gi, '').trim();
  return figures.length > 40 ? { kind: 'invalid' } : readTypedNumber(withoutExponent(figures) ?? figures);
}

const isValue = (cell = ''): boolean => readValue(cell).kind !== 'invalid';
const isDate = (cell = ''): boolean =>
  (readDate(cell, 'dayFirst') ?? readDate(cell, 'monthFirst')) !== undefined;
const isAnyDate = (cell = ''): boolean => isDate(cell) || readBareDate(cell) !== undefined;

function split(text: string, delimiter: string): Grid {
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true };
  try {
    const grid = parse(text, { ...options, ltrim: true });
    return grid.map((cells) => cells.map((cell) => cell.normalize('NFKC').trim()));
  } catch (error) {
    throw error instanceof CsvError ? new Refusal('series_unreadable') : error;
  }
}

/** The separator is the one that leaves the most rows with a date beside a value. */
function gridOf(bytes: Buffer): Grid {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  if (encoding === null) throw new Refusal('series_unreadable');
  const text = iconv.decode(bytes, encoding).replaceAll(/\r\r?\n|\r/g, '\n');
  if (text.includes('\0')) throw new Refusal('series_unreadable');
  const sample = text.split('\n', SAMPLE_ROWS).map((line) => line.replaceAll('"', ''));
  const scores = SEPARATORS.map((separator) => {
    const rows = sample.map((line) => line.split(separator, MOST_COLUMNS).map((cell) => cell.trim()));
    // With commas, `Jan 2, 2025` is cut in two here, so they win when nothing else does.
    const dated = rows.filter((cells) => cells.length > 1 && cells.some(isAnyDate) && cells.some(isValue));
    return separator === ',' ? Math.max(0.5, dated.length / 2) : dated.length;
  });
  return split(text, SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',');
}

/** The column with the most dates. Bare numbers are dates only under such a heading, or in the first column. */
function dateColumnOf(sample: Grid): number {
  const counts = Array.from(
    { length: MOST_COLUMNS },
    (_, column) => sample.filter((cells) => isDate(cells[column])).length,
  );
  if (Math.max(...counts) > 1) return counts.indexOf(Math.max(...counts));
  const headed = sample.map((cells) => cells.findIndex((cell) => DATE_HEADING.test(fold(cell))));
  return headed.findLast((column) => column !== -1) ?? 0;
}

function valueColumnOf(rows: Grid, headings: readonly string[], dates: number): number | SeriesQuestion {
  const examples = Array.from({ length: MOST_COLUMNS }, (_, column) =>
    column === dates ? undefined : rows.find((cells) => isValue(cells[column]))?.[column],
  );
  const columns = examples.flatMap((example, column) => (example === undefined ? [] : column));
  const named = VALUE_HEADINGS.map((pattern) =>
    columns.filter((at) => pattern.test(fold(headings[at] ?? ''))),
  );
  const [only, another] = named.find((each) => each.length > 0) ?? columns;
  if (only === undefined) throw new Refusal('series_empty');
  if (another === undefined) return only;
  const choices = columns.map((column) => ({
    label: [headings[column]?.slice(0, 40), examples[column]].filter(Boolean).join(' · '),
    answer: { column },
  }));
  return { about: 'column', text: '', choices };
}

/** The order in which more of the dates exist. It is asked for only if both read them all, and differently. */
function orderOf(cells: readonly string[]): DateOrder | SeriesQuestion {
  const orders = ['dayFirst', 'monthFirst'] as const;
  const [dayFirst = [], monthFirst = []] = orders.map((order) => cells.map((cell) => readDate(cell, order)));
  const lead = dayFirst.filter(Number.isFinite).length - monthFirst.filter(Number.isFinite).length;
  const text = cells.find((_, at) => dayFirst[at] && monthFirst[at] && dayFirst[at] !== monthFirst[at]);
  if (lead !== 0 || text === undefined) return lead < 0 ? 'monthFirst' : 'dayFirst';
  const choices = orders.map((order) => ({
    label: utcDay((readDate(text, order) ?? 0) * DAY_MS),
    answer: { order },
  }));
  return { about: 'order', text, choices };
}

/** A CSV file of dates and values, in any order. What the file leaves open comes back as a question. */
export function readSeries(bytes: Buffer, answers: SeriesAnswers = {}): DailySeries | SeriesQuestion {
  const grid = gridOf(bytes);
  const dates = dateColumnOf(grid.slice(0, SAMPLE_ROWS));
  const hasValue = (cells: readonly string[]): boolean =>
    cells.some((cell, at) => at !== dates && isValue(cell));
  const first = grid.findIndex((cells) => /\d/.test(cells[dates] ?? '') && hasValue(cells));
  const last = grid.findLastIndex((cells) => /\d/.test(cells[dates] ?? '') && hasValue(cells));
  if (first === -1) throw new Refusal('series_empty');
  const headings =
    grid.slice(0, first).findLast((cells) => cells.filter((cell) => /\p{L}/u.test(cell)).length > 1) ?? [];
  const dated = grid.filter((cells) => isAnyDate(cells[dates]));
  const tooWide = grid.findIndex(
    (cells, at) => at >= first && at <= last && cells.slice(headings.length).some(Boolean),
  );
  if (headings.length > 0 && tooWide !== -1) throw refusal('series_bad_row', tooWide);

  const column = answers.column ?? valueColumnOf(dated.slice(0, SAMPLE_ROWS), headings, dates);
  if (typeof column !== 'number') return column;
  const order = answers.order ?? orderOf(dated.map((cells) => cells[dates] ?? ''));
  if (typeof order !== 'string') return order;
  const mark = answers.mark ?? decimalMarkOf(dated.map((cells) => cells[column] ?? ''));

  const points = new Map<number, number>();
  for (const [index, { [dates]: date = '', [column]: text = '' }] of grid.entries()) {
    const day = readDate(date, order) ?? readBareDate(date);
    const value = readValue(text);
    if (day === undefined) {
      // Titles, notes and totals have no date. Among the rows, a value without one is a mistake.
      if (value.kind !== 'invalid' && index >= first && index <= last)
        throw refusal('series_bad_date', index, date);
      continue;
    }
    if (NO_VALUE.test(text)) continue;
    if (value.kind === 'invalid') throw refusal('series_bad_value', index, text);
    if (value.kind === 'ambiguous' && !mark) {
      const [decimal, other] = text.includes('.') ? (['.', ','] as const) : ([',', '.'] as const);
      const choices = [
        { label: value.asGrouped, answer: { mark: other } },
        { label: value.asDecimal, answer: { mark: decimal } },
      ];
      return { about: 'mark', text, choices };
    }
    const level = Number(
      value.kind === 'number' ? value.plain : value[mark && text.includes(mark) ? 'asDecimal' : 'asGrouped'],
    );
    if (level === 0) throw refusal('series_bad_value', index, text);
    if ((points.get(day) ?? level) !== level) throw refusal('series_repeated_day', index, date);
    points.set(day, level);
  }
  if (points.size < 2) throw new Refusal('series_empty');
  const days = [...points.keys()].toSorted((a, b) => a - b);
  return { days, values: days.map((day) => points.get(day) ?? 0) };
}
