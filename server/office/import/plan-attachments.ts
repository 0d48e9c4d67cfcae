import type { CatalogueTables } from '#server/market/catalogue/tables.ts';
import type { Context } from '#server/platform/context.ts';
import { pathOf } from '#server/platform/files/files.ts';
import { BadRow, describePlace, placeInFrench, tryRow } from '#server/platform/spreadsheets/problem.ts';
import { MAX_IMAGES, type Attachment, type DocumentRow } from './attachment-rows.ts';
import type { Plan, PlannedPainting } from './plan.ts';
import type { Reference } from './references.ts';

/** The files given for a role replace those that it had. The other roles are left alone. */
function replace(
  plan: Plan,
  id: string,
  attachments: readonly Attachment[],
  stored: readonly CatalogueTables['painting_files'][],
): void {
  const counts = plan.report.files;
  for (const [role, given] of Map.groupBy(attachments, (each) => each.role)) {
    const before = stored.filter((each) => each.role === role).map(({ path }) => path);
    const paths = given.map(({ file }) => pathOf(file));
    for (const [at, path] of paths.entries())
      counts[at >= before.length ? 'added' : before[at] === path ? 'unchanged' : 'updated'] += 1;
    if (paths.join() === before.join()) continue;
    counts.removed += Math.max(0, before.length - paths.length);
    const files = given.map(({ file }, position) => ({ role, position, path: plan.addFile(file) }));
    (plan.changeOf(id).files ??= []).push(...files);
  }
}

/** Plans what the rows of paintings named, by painting, together with the rows of documents. */
export async function planAttachments(
  { db }: Context,
  plan: Plan,
  named: ReadonlyMap<string, readonly Attachment[]>,
  rows: readonly DocumentRow[],
  find: (painting: Reference) => PlannedPainting,
): Promise<void> {
  const byPainting = new Map(named);
  for (const { place, painting, attachments } of rows) {
    await tryRow(place, plan.report.problems, () => {
      const { id } = find(painting);
      const earlier = byPainting.get(id) ?? [];
      const twin = earlier.find(
        ({ role }) => role !== 'image' && attachments.some((each) => each.role === role),
      );
      if (twin)
        throw new BadRow(null, {
          en: `${describePlace(twin.place)} gives the same document in the same language.`,
          fr: `la ${placeInFrench(twin.place)} donne le même document dans la même langue.`,
        });
      const all = [...earlier, ...attachments];
      if (all.filter(({ role }) => role === 'image').length > MAX_IMAGES)
        throw new BadRow(null, {
          en: `a painting has at most ${MAX_IMAGES} further pictures.`,
          fr: `un tableau a au plus ${MAX_IMAGES} images supplémentaires.`,
        });
      byPainting.set(id, all);
    });
  }
  const files = await db.selectFrom('painting_files').selectAll().orderBy('position').execute();
  const stored = Map.groupBy(files, (file) => file.painting_id);
  for (const [id, attachments] of byPainting) replace(plan, id, attachments, stored.get(id) ?? []);
}
