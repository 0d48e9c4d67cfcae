import { MAX_ACTIVITY_PAGE, MAX_SERIES_ASKED } from '#shared/contract/books.ts';
import type { Data } from '#shared/contract/routes.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Session } from '../account/session.ts';
import { texts } from '../texts.ts';
import type { Mirror } from './mirror.ts';

export interface Synced {
  readonly changed: boolean;
  readonly syncedAt: number;
  /** The images that the books show. */
  readonly files: readonly string[];
}

/** Fetches what the mirror lacks. Each page is its own transaction, so an interrupted sync resumes where it stopped. */
export async function syncMirror(mirror: Mirror, session: Session): Promise<Synced> {
  const pageAfter = async (after: number): Promise<Data<'books.activity'>> =>
    (await session.call('books.activity', { after, limit: MAX_ACTIVITY_PAGE })).data;

  const before = await mirror.query('status');
  let page = await pageAfter(before.last);
  const { epoch, last } = page;
  if (before.last > last || (before.epoch !== null && before.epoch !== epoch)) {
    await mirror.startOver(texts.booksDiverged);
    return syncMirror(mirror, session);
  }

  // Asked for after `last` is known and saved before the rows, so that no row ever lacks its painting.
  const { data: held } = await session.call('books.paintings', {});
  const known = await mirror.query('seriesVersions');
  const outdated = Object.entries(held.versions)
    .filter(([id, version]) => known[id] !== version)
    .map(([id]) => ({ id, version: known[id] ?? null }));
  for (let at = 0; at < outdated.length; at += MAX_SERIES_ASKED) {
    const series = outdated.slice(at, at + MAX_SERIES_ASKED);
    await mirror.query('saveSeries', (await session.call('books.series', { series })).data.changes);
  }
  const repriced = (await mirror.query('savePaintings', held)) || outdated.length > 0;

  for (let mirrored = before.last; mirrored < last;) {
    const rows = page.rows.filter((row) => row.seq <= last);
    const follows = rows.length > 0 && rows.every((row, index) => row.seq === mirrored + index + 1);
    if (!follows || page.epoch !== epoch) throw new Refusal('bad_answer');
    mirrored += rows.length;
    [page] = await Promise.all([
      mirrored < last ? pageAfter(mirrored) : page,
      mirror.query('append', epoch, rows),
    ]);
  }

  const syncedAt = Date.now();
  if (!(await mirror.query('markSynced', last, syncedAt))) return syncMirror(mirror, session);
  return {
    changed: repriced || last > before.last || before.syncedAt === null,
    syncedAt,
    files: held.paintings
      .flatMap((each) => [each.cover_thumb, each.cover_img])
      .filter((file) => file !== null),
  };
}
