import { lockCatalogue } from '#server/market/catalogue/paintings.ts';
import { readSnapshot, transact, type Context } from '#server/platform/context.ts';
import { storeFile, type FileContent } from '#server/platform/files/files.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { MEGABYTE } from '#server/platform/spreadsheets/input-file.ts';
import { remark } from '#server/platform/spreadsheets/problem.ts';
import { discardDraft, draftTask, startDraft } from '#server/platform/tasks/drafts.ts';
import { ITEMS_PER_STEP, runTask, transactAndRest, unfinishedTasks } from '#server/platform/tasks/tasks.ts';
import { symbolOf } from '#shared/parts.ts';
import { catalogueImport } from './changes.ts';
import { planCatalogue, type StoringOptions } from './plan-catalogue.ts';
import type { Plan } from './plan.ts';
import type { Catalogue } from './read-catalogue.ts';
import type { ImportReport } from './report.ts';
import { describeTerms, sameTerms } from './terms.ts';

const BYTES_PER_TRANSACTION = 4 * MEGABYTE;

/** Grows whenever an import starts or a painting is added, either of which outdates a plan. */
async function versionOfCatalogue({ db }: Context): Promise<number> {
  const count = db.fn.countAll<number>().as('count');
  const imports = await db
    .selectFrom('tasks')
    .select(count)
    .where('kind', '=', catalogueImport.name)
    .where('started_at', 'is not', null)
    .executeTakeFirstOrThrow();
  const paintings = await db.selectFrom('paintings').select(count).executeTakeFirstOrThrow();
  return imports.count + paintings.count;
}

/** Nothing shows a file until a step names it. */
async function storeFiles(context: Context, files: Iterable<FileContent>): Promise<void> {
  const batches: FileContent[][] = [];
  let bytes = 0;
  for (const file of files) {
    const batch = batches.at(-1);
    bytes += file.content.length;
    if (batch && batch.length < ITEMS_PER_STEP && bytes <= BYTES_PER_TRANSACTION) batch.push(file);
    else {
      batches.push([file]);
      bytes = file.content.length;
    }
  }
  for (const batch of batches) {
    await transactAndRest(context, async (tx) => {
      for (const file of batch) await storeFile(tx, file);
    });
  }
}

/** Returns false, having applied nothing, if the catalogue is no longer the `version` that the plan was made from. */
async function applyPlan(context: Context, plan: Plan, version: number): Promise<boolean> {
  const changes = plan.changes();
  if (changes.length === 0) return true;
  const reference = newReference(context.random, 'IMP');
  await storeFiles(context, plan.files.values());
  await draftTask(context, catalogueImport, reference, changes);
  const started = await transact(context, async (tx) => {
    await lockCatalogue(tx);
    if ((await versionOfCatalogue(tx)) !== version) return false;
    await startDraft(tx, reference);
    return true;
  });
  await (started ? runTask(context, catalogueImport, reference) : discardDraft(context, reference));
  return started;
}

/** The one way in which the steps can depart from the plan. */
async function noteKeptTerms({ db }: Context, { newTerms, report }: Plan): Promise<void> {
  if (newTerms.size === 0) return;
  const paintings = await db
    .selectFrom('paintings')
    .select(['id', 'number', 'total_parts', 'issue_price', 'priced', 'currency'])
    .orderBy('number')
    .execute();
  const kept = paintings.flatMap((painting) => {
    const planned = newTerms.get(painting.id);
    if (!planned || sameTerms(painting, planned.terms)) return [];
    const cause = {
      en: `${symbolOf(painting.number)} found a buyer during the import, so it keeps its ${describeTerms(painting).en}, not ${describeTerms(planned.terms).en}. Any valuation of it in the file was left out: import the file again.`,
      fr: `${symbolOf(painting.number)} a trouvé un acheteur pendant l’import\u00a0: il garde ${describeTerms(painting).fr}, et non ${describeTerms(planned.terms).fr}. Ses éventuelles estimations ont été écartées\u00a0: importez de nouveau le fichier.`,
    };
    return [remark(planned.place, null, cause)];
  });
  // First, since only so many notes are printed.
  report.notes = [...kept, ...report.notes];
}

/**
 * Plans an import without taking any lock, then applies it in steps. Stopped before its task starts, it has changed
 * nothing; after that, the server or the next import finishes it.
 */
export async function storeCatalogue(
  context: Context,
  catalogue: Catalogue,
  options: StoringOptions,
): Promise<ImportReport> {
  let resumed = false;
  let { beforeApplying } = options;
  for (;;) {
    const found = await readSnapshot(context, async (snapshot) => {
      const [unfinished] = await unfinishedTasks(snapshot, catalogueImport);
      if (unfinished !== undefined) return { unfinished };
      return {
        version: await versionOfCatalogue(snapshot),
        plan: await planCatalogue(snapshot, catalogue, options),
      };
    });
    if (found.unfinished !== undefined) {
      if (options.dryRun) {
        throw new OperatorError({
          en: 'An earlier import is still being applied. A running server finishes it, and so does any import that is not a dry run.',
          fr: 'Un import antérieur est encore en cours. Le serveur le termine\u00a0: réessayez dans un instant.',
        });
      }
      await runTask(context, catalogueImport, found.unfinished);
      resumed = true;
      continue;
    }
    const { plan, version } = found;
    plan.report.resumed = resumed;
    if (options.dryRun || !plan.report.ok) return plan.report;
    await beforeApplying?.(plan.report);
    beforeApplying = undefined;
    if (await applyPlan(context, plan, version)) {
      await noteKeptTerms(context, plan);
      return plan.report;
    }
  }
}
