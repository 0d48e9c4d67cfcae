import { hash } from 'node:crypto';
import { packRows } from '#shared/books/packed-rows.ts';
import { readCode } from '#shared/certificates/statement.ts';
import { MAX_ACTIVITY_PAGE, MAX_SERIES_ASKED } from '#shared/contract/books.ts';
import type { Data } from '#shared/contract/routes.ts';
import { failure, isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { TerminalEvents } from '#shared/ipc/bridge.ts';
import type { SyncProgress } from '#shared/ipc/state.ts';
import type { Text } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Session } from '../account/session.ts';
import { attempt, Serial } from '../background.ts';
import type { Media } from '../marketplace/media.ts';
import { errorCode } from '../storage/files.ts';
import { texts } from '../texts.ts';
import type { Vault } from '../vault/vault.ts';
import type { Mirror } from './mirror.ts';

/** Small enough that reading one page never holds the main process up for long. */
export const SYNC_PAGE = 2000;

export interface SyncOptions {
  readonly mirror: Mirror;
  readonly session: Session;
  readonly media: Media;
  readonly vault: Vault;
  readonly progress: (progress: SyncProgress | undefined) => void;
  /** When the member's day began. */
  readonly midnight: () => number;
  warn(text: Text): void;
}

export interface Synced {
  readonly changed: TerminalEvents['books'] | null;
  readonly syncedAt: number;
}

function isDiskFull(error: unknown): boolean {
  // SQLite reports a lack of room for its shared memory under a code of its own.
  return ['SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', 'ENOSPC'].includes(errorCode(error));
}

/** Keeps a mirror up to date. Each page is its own transaction, so interrupted work resumes where it stopped. */
export class MirrorSync {
  readonly #options: SyncOptions;
  readonly #chores = new Serial();
  #choresWaiting = false;
  #bidsAskedTo = 0;
  #verifiedAt = Number.NEGATIVE_INFINITY;

  constructor(options: SyncOptions) {
    this.#options = options;
  }

  /** Ends when rows, prices and rates are mirrored. Certificates and the check of older rows follow unawaited. */
  async run(): Promise<Synced> {
    try {
      const synced = await this.#options.mirror.recovering(() => this.#fetch());
      this.#startChores();
      return synced;
    } catch (error) {
      throw isDiskFull(error) ? new Refusal('books_disk_full') : error;
    } finally {
      this.#options.progress(undefined);
    }
  }

  async #page(after: number, limit = SYNC_PAGE): Promise<Data<'books.activity'>> {
    return (await this.#options.session.call('books.activity', { after, limit })).data;
  }

  async #fetch(): Promise<Synced> {
    const { mirror, session, media, vault, progress, midnight } = this.#options;
    const before = await mirror.query('status');
    const first = await this.#page(before.last);
    const { epoch, last } = first;
    const sameHistory =
      before.last <= last &&
      (before.epoch ?? epoch) === epoch &&
      (await this.#agrees(Math.max(0, before.last - SYNC_PAGE), before.last));
    if (!sameHistory) {
      await mirror.startOver(texts.booksDiverged);
      return this.#fetch();
    }
    if (before.last === 0) this.#verifiedAt = Date.now();
    const show = before.syncedAt === null || last - before.last > SYNC_PAGE ? progress : undefined;

    // Asked for after `last` is known and saved before the rows, so that no row ever lacks its painting.
    const { data: held } = await session.call('books.paintings', {
      since: new Date(midnight()).toISOString(),
    });
    const repriced = await this.#fetchSeries(held.versions, show);
    const relabelled = await mirror.query('savePaintings', held);
    await this.#fetchRows(first, before.last, show);
    const regrouped = await this.#fetchBids();

    const syncedAt = Date.now();
    if (!(await mirror.query('markSynced', last, syncedAt))) return this.#fetch();
    const covers = held.paintings.flatMap((each) => [each.cover_thumb, each.cover_img]);
    void attempt(
      'Fetching images',
      media.keep(
        covers.filter((file) => file !== null),
        vault,
      ),
    );
    if (last > before.last || before.syncedAt === null || regrouped) return { changed: 'all', syncedAt };
    return { changed: repriced || relabelled ? 'prices' : null, syncedAt };
  }

  /** Returns whether any had changed. */
  async #fetchSeries(versions: Record<string, string>, show?: SyncOptions['progress']): Promise<boolean> {
    const { mirror, session } = this.#options;
    const known = await mirror.query('seriesVersions');
    const outdated = Object.entries(versions)
      .filter(([id, version]) => known[id] !== version)
      .map(([id]) => ({ id, version: known[id] ?? null }));
    for (let done = 0; done < outdated.length; done += MAX_SERIES_ASKED) {
      show?.({ step: 'prices', done, total: outdated.length });
      const series = outdated.slice(done, done + MAX_SERIES_ASKED);
      await mirror.query('saveSeries', (await session.call('books.series', { series })).data.changes);
    }
    return outdated.length > 0;
  }

  /** Completes the fills that were mirrored without their bid. Returns whether there were any. */
  async #fetchBids(): Promise<boolean> {
    const { mirror } = this.#options;
    for (let found = false; ; found = true) {
      const seq = await mirror.query('nextWithoutBid', this.#bidsAskedTo);
      if (seq === undefined) return found;
      const { rows } = await this.#page(seq - 1);
      await mirror.query('saveBids', rows);
      this.#bidsAskedTo = Math.max(seq, rows.at(-1)?.seq ?? seq);
    }
  }

  /** The marketplace prepares a page while the one before is read here, and the one before that is written. */
  async #fetchRows(
    first: Data<'books.activity'>,
    from: number,
    show?: SyncOptions['progress'],
  ): Promise<void> {
    const { epoch, last } = first;
    const ahead = (after: number): Promise<Data<'books.activity'>> => {
      const page = after < last ? this.#page(after) : Promise.resolve(first);
      // Its failure is met when its turn comes, if it does.
      page.catch(() => undefined);
      return page;
    };
    let [page, next] = [Promise.resolve(first), ahead(from + SYNC_PAGE)];
    for (let done = from; done < last; done += SYNC_PAGE) {
      show?.({ step: 'rows', done, total: last });
      const answer = await page;
      [page, next] = [next, ahead(done + 2 * SYNC_PAGE)];
      const rows = answer.rows.filter((row) => row.seq <= last);
      const follows =
        rows.length === Math.min(SYNC_PAGE, last - done) &&
        rows.every((row, index) => row.seq === done + index + 1);
      if (!follows || answer.epoch !== epoch) throw new Refusal('bad_answer');
      await this.#options.mirror.query('append', epoch, rows);
    }
  }

  /** Whether the marketplace still has the mirrored rows after `after`, up to `through`, exactly as they were. */
  async #agrees(after: number, through: number): Promise<boolean> {
    const { mirror, session } = this.#options;
    const limit = through - after;
    if (limit === 0) return true;
    const [ours, theirs] = await Promise.all([
      mirror.query('digest', after, limit),
      session.call('books.digest', { after, limit }),
    ]);
    if (ours === undefined || ours === theirs.data.digest) return true;
    // The rows have the last word, so that a wrong digest cannot set a file aside at every sync.
    return ours === hash('sha256', packRows((await this.#page(after, limit)).rows));
  }

  #startChores(): void {
    if (this.#choresWaiting) return;
    this.#choresWaiting = true;
    const chores = this.#chores.run(async () => {
      this.#choresWaiting = false;
      if (Date.now() - this.#verifiedAt >= DAY_MS) await this.#verifyOlderRows();
      await this.#fetchCertificates();
    });
    chores.catch(
      (error: unknown) => isDiskFull(error) && this.#options.warn(failure('books_disk_full').error),
    );
    void attempt('Completing the books', chores);
  }

  async #verifyOlderRows(): Promise<void> {
    const { mirror } = this.#options;
    const older = (await mirror.query('status')).last - SYNC_PAGE;
    for (let after = 0; after < older; after += MAX_ACTIVITY_PAGE) {
      if (!(await this.#agrees(after, Math.min(after + MAX_ACTIVITY_PAGE, older)))) {
        return mirror.startOver(texts.booksDiverged);
      }
    }
    this.#verifiedAt = Date.now();
  }

  async #fetchCertificates(): Promise<void> {
    const { mirror, session, media, vault } = this.#options;
    for (;;) {
      const asked = await mirror.query('uncertified');
      if (asked.length === 0) return;
      const reference_ids = asked.map(({ reference_id }) => reference_id);
      const { certificates } = (await session.call('certificate.issueMany', { reference_ids })).data;
      for (const digest of new Set(certificates.map(({ code }) => readCode(code).picture))) {
        if (digest === null || (await mirror.query('hasPicture', digest))) continue;
        const picture = await media.read(`files/${digest}.jpg`, vault).catch((error: unknown) => {
          // A picture that the marketplace has lost must not hold up every later certificate.
          if (!isRefusal(error, 'not_found')) throw error;
        });
        if (picture) await mirror.query('savePicture', digest, picture);
      }
      await mirror.query('saveCertificates', asked, certificates);
    }
  }
}
