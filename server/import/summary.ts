import { writeDecimal } from '#shared/money/decimal.ts';
import { count, listRemarks, quote } from './problem.ts';
import type { ImportReport } from './store-paintings.ts';
import { DEFAULT_CENTS, DEFAULT_CURRENCY } from './terms.ts';

export function summarise(report: ImportReport): string {
  const { added, updated, unchanged, artists, defaults, problems } = report;
  const badRows = count(problems.length, 'bad row');
  if (!report.ok) {
    const advice = added + updated + unchanged > 0 ? ' Correct the file, or add --skip-bad-rows.' : '';
    return [`Nothing was imported: the file has ${badRows}.${advice}`, ...listRemarks(problems)].join('\n');
  }
  return [
    report.dry_run && 'Dry run: nothing was saved. This is what the import would do.',
    `Paintings: ${added} added, ${updated} updated, ${unchanged} unchanged.`,
    ...listRemarks(report.notes),
    `Artists: ${artists.added} added, ${artists.updated} updated.`,
    report.opened > 0 && `Put on sale: ${count(report.opened, 'painting')}.`,
    report.announced > 0 &&
      `Not for sale yet: ${count(report.announced, 'painting')}. Run again with --open to sell.`,
    defaults.price > 0 &&
      `Used the default price of ${writeDecimal(DEFAULT_CENTS, 2)} a part for ${count(defaults.price, 'painting')}. Set another with --price.`,
    defaults.currency > 0 &&
      `Used the default currency, ${DEFAULT_CURRENCY}, for ${count(defaults.currency, 'painting')}. Set another with --currency.`,
    report.ignored_columns.length > 0 && `Columns not read: ${report.ignored_columns.map(quote).join(', ')}.`,
    problems.length > 0 && `Skipped ${badRows}:`,
    ...listRemarks(problems),
  ]
    .filter((line) => line !== false)
    .join('\n');
}
