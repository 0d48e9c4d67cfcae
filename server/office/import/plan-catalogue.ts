import type { Context } from '#server/platform/context.ts';
import type { Remark } from '#server/platform/spreadsheets/problem.ts';
import { openArtists, planArtists } from './artists.ts';
import type { Emptied } from './emptying.ts';
import { withoutBadPaintings } from './left-out.ts';
import { planAttachments } from './plan-attachments.ts';
import { planDossiers } from './plan-dossier.ts';
import { planPaintings } from './plan-paintings.ts';
import { planValuations } from './plan-valuations.ts';
import { Plan } from './plan.ts';
import type { Catalogue } from './read-catalogue.ts';
import { paintingFinder } from './references.ts';
import { countGoodRows, type Counts, type ImportReport } from './report.ts';

export interface StoringOptions {
  readonly open?: boolean;
  readonly anySize?: boolean;
  readonly dryRun?: boolean;
  readonly skipBadRows?: boolean;
  /** For a form's single row: it must be a new painting, or else it corrects the painting `id`, even under another title. */
  readonly only?: 'new' | { readonly id: string; readonly emptied: Emptied };
  /** Called once, before anything of a good file is written. It may still refuse. */
  readonly beforeApplying?: ((report: ImportReport) => Promise<unknown>) | undefined;
}

const none = (): Counts => ({ added: 0, updated: 0, unchanged: 0 });

/** Compares a file with a snapshot of the marketplace. Every row is judged here, so a dry run cannot disagree. */
export async function planCatalogue(
  snapshot: Context,
  catalogue: Catalogue,
  options: StoringOptions,
): Promise<Plan> {
  const report: ImportReport = {
    ok: true,
    dry_run: options.dryRun ?? false,
    resumed: false,
    tables: catalogue.tables,
    ...none(),
    opened: 0,
    announced: 0,
    artists: { added: 0, updated: 0 },
    statistics: none(),
    valuations: none(),
    revalued: [],
    dossier: none(),
    files: { ...none(), removed: 0 },
    defaults: { price: 0, currency: 0, statistics_currency: 0 },
    ignored_columns: catalogue.ignoredColumns,
    ignored_sheets: catalogue.ignoredSheets,
    problems: [...catalogue.problems],
    left_out: [],
    notes: [...catalogue.notes],
  };
  const plan = new Plan(report);
  const artists = await openArtists(snapshot, plan);
  const { paintings, attachments, formerArtists } = await planPaintings(
    snapshot,
    plan,
    artists,
    catalogue.paintings,
    options,
  );
  await planArtists(snapshot, plan, artists, catalogue.artists);
  const find = paintingFinder(paintings, artists.nameOf);
  const usable = withoutBadPaintings(catalogue, report.problems, report.left_out);
  await planValuations(snapshot, plan, usable(catalogue.valuations), find);
  await planDossiers(snapshot, plan, usable(catalogue.dossier), find);
  await planAttachments(snapshot, plan, attachments, usable(catalogue.documents), find);
  for (const id of formerArtists) plan.rest.push({ kind: 'former artist', id });

  report.ok = report.problems.length === 0 || (options.skipBadRows === true && countGoodRows(report) > 0);
  const tableOf = ({ sheet }: Remark): number => report.tables.findIndex((table) => table.sheet === sheet);
  report.problems.sort((first, second) => tableOf(first) - tableOf(second) || first.row - second.row);
  return plan;
}
