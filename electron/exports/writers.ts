import { writeCsv } from '#shared/exports/csv.ts';
import type { FormatName } from '#shared/exports/formats.ts';
import { historySheets } from '#shared/exports/history-sheet.ts';
import { holdingsSheet } from '#shared/exports/holdings-sheet.ts';
import type { Sheet, SheetLocale } from '#shared/exports/sheet.ts';
import type { Chunk, Writer } from '#shared/exports/source.ts';
import type * as Trackers from '#shared/exports/trackers.ts';
import { wholeBooks } from '#shared/exports/whole-books.ts';

function ofTable(
  write: <Row>(sheet: Sheet<Row>, rows: Iterable<Row>, locale: SheetLocale) => Iterable<Chunk>,
): Writer {
  return (source) =>
    source.list
      ? write(historySheets[source.list.tab], source.rows(), source)
      : write(holdingsSheet, source.portfolio().holdings, source);
}

function ofBooks(write: (books: Trackers.TrackerBooks) => Iterable<Chunk>): Writer {
  return (source) => write({ ...source, ...wholeBooks(source) });
}

const trackers = (): Promise<typeof Trackers> => import('#shared/exports/trackers.ts');

/** Only the export worker imports this, and it loads only the writer that it needs. */
export const writers: Readonly<Record<FormatName, () => Promise<Writer>>> = {
  csv: async () => ofTable(writeCsv),
  xlsx: async () => ofTable((await import('#shared/exports/xlsx.ts')).writeXlsx),
  json: async () => (await import('#shared/exports/json.ts')).writeJson,
  performanceEn: async () => ofBooks((await trackers()).portfolioPerformanceWriter('en')),
  performanceFr: async () => ofBooks((await trackers()).portfolioPerformanceWriter('fr')),
  ghostfolio: async () => ofBooks((await trackers()).ghostfolioFile),
  wealthfolio: async () => ofBooks((await trackers()).wealthfolioFile),
  wealthfolioPrices: async () => ofBooks((await trackers()).wealthfolioPrices),
  beancount: async () => ofBooks((await import('#shared/exports/beancount.ts')).beancountLedger),
  statement: async () => (await import('../statement/pdf.ts')).writeStatementPdf,
  statementXlsx: async () => (await import('#shared/statement/workbook.ts')).writeStatementWorkbook,
};
