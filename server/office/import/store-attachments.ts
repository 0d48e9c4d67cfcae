import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { pathOf, storeFile } from '#server/platform/files/files.ts';
import { BadRow, describePlace, tryRow } from '#server/platform/spreadsheets/problem.ts';
import { MAX_IMAGES, type Attachment, type DocumentRow } from './attachment-rows.ts';
import type { Reference } from './references.ts';
import type { ImportReport } from './report.ts';

/** The files given for a role replace those that it had. The other roles are left alone. */
async function replace(
  tx: Transaction,
  painting_id: string,
  attachments: readonly Attachment[],
  report: ImportReport,
): Promise<void> {
  const stored = await tx.db
    .selectFrom('painting_files')
    .selectAll()
    .where('painting_id', '=', painting_id)
    .orderBy('position')
    .execute();
  let changed = false;
  for (const [role, given] of Map.groupBy(attachments, (each) => each.role)) {
    const before = stored.filter((each) => each.role === role).map(({ path }) => path);
    const paths = given.map(({ file }) => pathOf(file));
    for (const [at, path] of paths.entries())
      report.files[at >= before.length ? 'added' : before[at] === path ? 'unchanged' : 'updated'] += 1;
    if (paths.join() === before.join()) continue;
    report.files.removed += Math.max(0, before.length - paths.length);
    changed = true;
    for (const { file } of given) await storeFile(tx, file);
    await tx.db
      .deleteFrom('painting_files')
      .where((row) => row.and({ painting_id, role }))
      .execute();
    await tx.db
      .insertInto('painting_files')
      .values(paths.map((path, position) => ({ painting_id, role, position, path })))
      .execute();
  }
  if (changed) await recordEvent(tx, { kind: 'painting', painting_id });
}

/** Stores what the rows of paintings named, by painting, together with the rows of documents. */
export async function storeAttachments(
  tx: Transaction,
  named: ReadonlyMap<string, readonly Attachment[]>,
  rows: readonly DocumentRow[],
  find: (painting: Reference) => string,
  report: ImportReport,
): Promise<void> {
  const byPainting = new Map(named);
  for (const { place, painting, attachments } of rows) {
    await tryRow(place, report.problems, () => {
      const id = find(painting);
      const earlier = byPainting.get(id) ?? [];
      const twin = earlier.find(
        ({ role }) => role !== 'image' && attachments.some((each) => each.role === role),
      );
      if (twin)
        throw new BadRow(null, `${describePlace(twin.place)} gives the same document in the same language.`);
      const all = [...earlier, ...attachments];
      if (all.filter(({ role }) => role === 'image').length > MAX_IMAGES)
        throw new BadRow(null, `a painting has at most ${MAX_IMAGES} further pictures.`);
      byPainting.set(id, all);
    });
  }
  for (const [id, attachments] of byPainting)
    if (attachments.length > 0) await replace(tx, id, attachments, report);
}
