import { sourceOf } from '#electron/exports/write-export.ts';
import { writeCsv } from '#shared/exports/csv.ts';
import { historySheets } from '#shared/exports/history-sheet.ts';
import type { ExportSettings } from '#shared/exports/source.ts';
import { BOOKS_END } from './random-books.ts';

const MARKETPLACE_ID = '3fa9c21b07d4e5f6a7b8c9d0';

export const exportSettings = (changes: Partial<ExportSettings> = {}): ExportSettings => ({
  format: 'csv',
  language: 'en',
  timeZone: 'Europe/Paris',
  currency: 'EURO',
  costMethod: 'fifo',
  now: BOOKS_END,
  marketplaceId: MARKETPLACE_ID,
  region: 'US',
  ...changes,
});

/** A list of an open mirror, as the bytes of a spreadsheet CSV. */
export function csvOf(database, list, locale) {
  const source = sourceOf(database, exportSettings({ list, ...locale }), () => undefined);
  return Buffer.from([...writeCsv(historySheets[list.tab], source.rows(), source)].join(''));
}
