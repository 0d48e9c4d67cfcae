import { lockCatalogue } from '#server/market/catalogue/paintings.ts';
import { transact, type Context } from '#server/platform/context.ts';
import type { Remark } from '#server/platform/spreadsheets/problem.ts';
import { openArtists, storeArtists } from './artists.ts';
import type { Catalogue } from './read-catalogue.ts';
import { paintingFinder } from './references.ts';
import { countGoodRows, type Counts, type ImportReport } from './report.ts';
import { storeAttachments } from './store-attachments.ts';
import { storePaintings } from './store-paintings.ts';
import { storeValuations } from './store-valuations.ts';

export interface StoringOptions {
  readonly open?: boolean;
  readonly dryRun?: boolean;
  readonly skipBadRows?: boolean;
}

class Undo extends Error {}

const none = (): Counts => ({ added: 0, updated: 0, unchanged: 0 });

/** Stores a catalogue in one transaction. A dry run does the same work and rolls it back, so it cannot disagree. */
export async function storeCatalogue(
  context: Context,
  catalogue: Catalogue,
  options: StoringOptions,
): Promise<ImportReport> {
  const report: ImportReport = {
    ok: true,
    dry_run: options.dryRun ?? false,
    tables: catalogue.tables,
    ...none(),
    opened: 0,
    announced: 0,
    artists: { added: 0, updated: 0 },
    statistics: none(),
    valuations: none(),
    files: { ...none(), removed: 0 },
    defaults: { price: 0, currency: 0, statistics_currency: 0 },
    ignored_columns: catalogue.ignoredColumns,
    ignored_sheets: catalogue.ignoredSheets,
    problems: [...catalogue.problems],
    notes: [],
  };
  await transact(context, async (tx) => {
    await lockCatalogue(tx);
    const artists = await openArtists(tx, report);
    const attachments = await storePaintings(tx, artists, catalogue.paintings, options.open ?? false, report);
    await storeArtists(tx, artists, catalogue.artists, report);
    const find = await paintingFinder(tx);
    await storeValuations(tx, catalogue.valuations, find, report);
    await storeAttachments(tx, attachments, catalogue.documents, find, report);
    report.ok = report.problems.length === 0 || (options.skipBadRows === true && countGoodRows(report) > 0);
    if (report.dry_run || !report.ok) throw new Undo();
  }).catch((error: unknown) => {
    if (!(error instanceof Undo)) throw error;
  });
  const tableOf = ({ sheet }: Remark): number => report.tables.findIndex((table) => table.sheet === sheet);
  report.problems.sort((first, second) => tableOf(first) - tableOf(second) || first.row - second.row);
  return report;
}
