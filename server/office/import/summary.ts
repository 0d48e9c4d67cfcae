import { count, listRemarks, quote } from '#server/platform/spreadsheets/problem.ts';
import { countGoodRows, type Counts, type ImportReport } from './report.ts';
import { DEFAULT_CURRENCY } from './terms.ts';

function tally(what: string, { added, updated, unchanged }: Counts): string | false {
  return (
    added + updated + unchanged > 0 && `${what}: ${added} added, ${updated} updated, ${unchanged} unchanged.`
  );
}

function describeOutcome(report: ImportReport): string {
  const { artists, defaults, problems, tables, files } = report;
  const badRows = count(problems.length, 'bad row');
  const leftOut =
    report.left_out.length > 0
      ? ['Left out with the bad row of their painting:', ...listRemarks(report.left_out)]
      : [];
  if (!report.ok) {
    const advice = countGoodRows(report) > 0 ? ' Correct the file, or add --skip-bad-rows.' : '';
    return [
      `Nothing was imported: the file has ${badRows}.${advice}`,
      ...listRemarks(problems),
      ...leftOut,
    ].join('\n');
  }
  return [
    report.dry_run && 'Dry run: nothing was saved. This is what the import would do.',
    ...tables.map(
      ({ sheet, kind, rows }) =>
        `Read ${count(rows, 'row')} of ${kind}${sheet === undefined ? '' : ` from sheet ${quote(sheet)}`}.`,
    ),
    tally('Paintings', report),
    tables.some(({ kind }) => kind === 'paintings' || kind === 'artists') &&
      `Artists: ${artists.added} added, ${artists.updated} updated.`,
    tally('Years of statistics', report.statistics),
    tally('Valuations', report.valuations),
    tally('Documents and further pictures', files),
    files.removed > 0 && `No longer shown: ${count(files.removed, 'further picture')}.`,
    ...listRemarks(report.notes),
    report.opened > 0 && `Put on sale: ${count(report.opened, 'painting')}.`,
    report.announced > defaults.price &&
      `Not for sale yet: ${count(report.announced - defaults.price, 'painting')}. Run again with --open to sell.`,
    defaults.price > 0 &&
      `No price yet: ${count(defaults.price, 'painting')}. None can go on sale without one: give that of one part with --price.`,
    defaults.currency > 0 &&
      `Used the default currency, ${DEFAULT_CURRENCY}, for ${count(defaults.currency, 'painting')}. Set another with --currency.`,
    defaults.statistics_currency > 0 &&
      `Used the default currency, ${DEFAULT_CURRENCY}, for ${count(defaults.statistics_currency, 'year')} of statistics. Set another with --currency.`,
    report.ignored_sheets.length > 0 && `Sheets not read: ${report.ignored_sheets.map(quote).join(', ')}.`,
    report.ignored_columns.length > 0 && `Columns not read: ${report.ignored_columns.map(quote).join(', ')}.`,
    problems.length > 0 && `Skipped ${badRows}:`,
    ...listRemarks(problems),
    ...leftOut,
  ]
    .filter((line) => line !== false)
    .join('\n');
}

export function summarise(report: ImportReport): string {
  return `${report.resumed ? 'First finished an earlier import, which was under way.\n' : ''}${describeOutcome(report)}`;
}
