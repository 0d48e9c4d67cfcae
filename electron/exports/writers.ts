import { writeCsv } from '#shared/exports/csv.ts';
import type { FormatName } from '#shared/exports/formats.ts';
import { historySheets } from '#shared/exports/history-sheet.ts';
import { holdingsSheet } from '#shared/exports/holdings-sheet.ts';
import type { Sheet, SheetLocale } from '#shared/exports/sheet.ts';
import type { Chunk, Writer } from '#shared/exports/source.ts';

function ofTable(
  write: <Row>(sheet: Sheet<Row>, rows: Iterable<Row>, locale: SheetLocale) => Iterable<Chunk>,
): Writer {
  return (source) =>
    source.list
      ? write(historySheets[source.list.tab], source.rows(), source)
      : write(holdingsSheet, source.portfolio().holdings, source);
}

/** Only the export worker imports this, and it loads only the writer that it needs. */
export const writers: Readonly<Record<FormatName, () => Promise<Writer>>> = {
  csv: async () => ofTable(writeCsv),
  xlsx: async () => ofTable((await import('#shared/exports/xlsx.ts')).writeXlsx),
  json: async () => (await import('#shared/exports/json.ts')).writeJson,
};
