import { stringify } from 'csv-stringify/sync';
import type { HistoryTab } from '../contract/books.ts';
import { historySheet, type SheetLocale, type SheetRow } from './history-sheet.ts';

/** Without it, Excel reads the file in a legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** The text of a spreadsheet CSV, for the terminal and the server alike: `head`, then any number of batches. */
export function historyCsv(
  tab: HistoryTab,
  locale: SheetLocale,
): { head: string; linesOf: (rows: readonly SheetRow[]) => string } {
  const { delimiter, header, cellsOf } = historySheet(tab, locale);
  const options = { delimiter, record_delimiter: '\r\n', quoted_match: /[\r\n]/ };
  return {
    head: BYTE_ORDER_MARK + stringify([header], options),
    linesOf: (rows) => stringify(rows.map(cellsOf), options),
  };
}
