import { CsvError, parse } from 'csv-parse/sync';
import type { Text } from '#shared/text.ts';
import { OperatorError } from '../operator-error.ts';
import { count } from './problem.ts';
import {
  findHeader,
  HEADER_WITHIN_ROWS,
  MAX_ROWS,
  tooManyRows,
  toTable,
  type KnowsHeading,
  type Table,
} from './table.ts';

const separators = [',', ';', '\t', '|'];
const MAX_ROW_CHARACTERS = 100_000;
const MAX_ROWS_WITH_EMPTY = 3 * MAX_ROWS;
const OPEN_QUOTE = {
  en: 'a quote is opened and never closed.',
  fr: 'un guillemet est ouvert et jamais refermé.',
};

const badLine = (row: number, cause: Text): OperatorError =>
  new OperatorError({ en: `Row ${row}: ${cause.en}`, fr: `Ligne ${row}\u00a0: ${cause.fr}` });

function split(text: string, delimiter: string): string[][] {
  const lenient = { delimiter, record_delimiter: '\n', relax_column_count: true, to: MAX_ROWS_WITH_EMPTY };
  try {
    // Trimming finds a quote after `, `, but refuses a title such as `"Olympia" study`, which the second try reads.
    return parse(text, { ...lenient, trim: true });
  } catch {
    const grid = parse(text, { ...lenient, relax_quotes: true });
    // A quote left open runs on to the next one, and would swallow the rows between them.
    const runaway = grid.findIndex((cells) =>
      cells.some((cell) => cell.startsWith('"') && cell.includes('\n')),
    );
    if (runaway !== -1) throw badLine(runaway + 1, OPEN_QUOTE);
    return grid;
  }
}

function likeliestSeparator(text: string, knows: KnowsHeading): string {
  const top = text.split('\n', HEADER_WITHIN_ROWS).map((line) => line.replaceAll('"', ''));
  const scores = separators.map(
    (separator) =>
      findHeader(
        top.map((line) => line.split(separator)),
        knows,
      ).score,
  );
  return separators[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Reads decoded text, whose lines end in `\n`. */
export function readCsv(content: string, knows: KnowsHeading): Table {
  const [hint = '', declared] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(content) ?? [];
  const text = content.slice(hint.length);
  if (text.split('\n', MAX_ROWS_WITH_EMPTY).some((line) => line.length > MAX_ROW_CHARACTERS))
    throw new OperatorError({
      en: `A line is longer than the limit of ${count(MAX_ROW_CHARACTERS, 'character')}.`,
      fr: `Une ligne dépasse la limite de ${MAX_ROW_CHARACTERS.toLocaleString('fr')} caractères.`,
    });
  try {
    const grid = split(text, declared ?? likeliestSeparator(text, knows));
    if (grid.length === MAX_ROWS_WITH_EMPTY) throw tooManyRows();
    return toTable(
      grid.map((cells, at) => ({ number: at + 1, cells })),
      knows,
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? OPEN_QUOTE
        : { en: error.message, fr: 'elle est illisible. Vérifiez ses guillemets et sa longueur.' };
    throw badLine(Number(error['records']) + 1, cause);
  }
}
