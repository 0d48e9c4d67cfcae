import { rm } from 'node:fs/promises';
import path from 'node:path';
import { exportFileName } from '#shared/exports/file-name.ts';
import { formatOf } from '#shared/exports/formats.ts';
import type { ExportSettings } from '#shared/exports/source.ts';
import { isRefusal, Refusal, type FailureCode } from '#shared/failures/failure.ts';
import type { ExportRequest, SavedExport } from '#shared/ipc/exports.ts';
import type { Books } from '../account/books.ts';
import { attempt } from '../background.ts';
import { log } from '../log.ts';
import type { Platform } from '../platform.ts';
import type { State } from '../state.ts';
import { errorCode, readIfPresent, replaceFile, saveFile } from '../storage/files.ts';
import { runJob } from './job.ts';

const causes: readonly (readonly [RegExp, FailureCode])[] = [
  [/^(?:ENOSPC|EDQUOT|SQLITE_FULL)$/, 'disk_full'],
  [/^(?:EACCES|EROFS)$/, 'export_forbidden'],
  [/^(?:ENOENT|ENOTDIR|ENODEV|ENXIO)$/, 'export_no_folder'],
  [/^EFBIG$/, 'export_too_large'],
  // Windows says EPERM of a file that another program holds.
  [/^(?:EPERM|EBUSY|EISDIR|EINVAL|EIO|ENAMETOOLONG)$/, 'cannot_write'],
  [/^SQLITE_(?:CORRUPT|NOTADB)/, 'export_damaged'],
];

function explain(error: unknown, file: string): Refusal {
  if (isRefusal(error)) return error;
  // A system error's message names the member's file.
  log.error('An export failed', errorCode(error) || error);
  const [, code = 'export_stopped'] = causes.find(([codes]) => codes.test(errorCode(error))) ?? [];
  return new Refusal(code, { file });
}

/** Runs one export at a time, and shows it in `TerminalState.export`. */
export class Exports {
  readonly #platform: Platform;
  readonly #state: State;
  /** Names the unfinished file, so that the next start can remove it after a crash or a power cut. */
  readonly #note: string;
  readonly #swept: Promise<void>;
  #current: { readonly stop: AbortController; written?: Promise<unknown> } | undefined;

  constructor(platform: Platform, state: State) {
    this.#platform = platform;
    this.#state = state;
    this.#note = path.join(platform.home, 'unfinished-export');
    this.#swept = attempt('Removing an unfinished export', this.#sweep());
    state.on('state', ({ member, lock }) => {
      if (!member && !lock) this.#current?.stop.abort();
    });
  }

  /** From the opening of the save dialog until the file is in place, or gone. */
  get running(): boolean {
    return this.#current !== undefined;
  }

  async save(account: Books, request: ExportRequest): Promise<SavedExport | null> {
    if (this.#current) throw new Refusal('export_running');
    const settings = this.#settings(account, request);
    const { signal } = (this.#current = { stop: new AbortController() }).stop;
    try {
      const file = await this.#platform.askWhereToSave(exportFileName(settings));
      if (file === undefined || signal.aborted) return null;
      const written = this.#write(account, settings, file, signal);
      this.#current.written = written;
      return await written;
    } finally {
      this.#current = undefined;
      this.#state.update({ export: null });
    }
  }

  /** Ends once nothing of the export is left on the disk. */
  async cancel(): Promise<void> {
    this.#current?.stop.abort();
    await Promise.allSettled([this.#swept, this.#current?.written]);
  }

  #settings(account: Books, request: ExportRequest): ExportSettings {
    const { language, timeZone, costMethod } = this.#state.now.preferences;
    const { marketplace, origin } = this.#state.now;
    return {
      ...request,
      list: formatOf(request.format).scope === 'view' ? request.list : undefined,
      language,
      timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      currency: account.member.curr,
      costMethod: request.method ?? costMethod,
      now: Date.now(),
      marketplaceId: marketplace?.id ?? '',
      region: this.#platform.region(),
      account: {
        holder: `${account.member.first_name} ${account.member.last_name}`,
        marketplace: marketplace?.name ?? '',
        practice: origin === null || marketplace?.play_money === true,
      },
    };
  }

  async #write(
    account: Books,
    settings: ExportSettings,
    file: string,
    signal: AbortSignal,
  ): Promise<SavedExport | null> {
    const fileName = path.basename(file);
    this.#state.update({ export: { fileName, done: 0, total: null } });
    try {
      // The first sync may be long, and cancelling does not wait for it.
      const books = await Promise.race([
        account.read((mirror) => Promise.resolve(mirror.location)),
        new Promise<never>((_, reject) => signal.addEventListener('abort', reject)),
      ]);
      await this.#swept;
      const rows = await replaceFile(file, async (temporary) => {
        // A full home must not keep the member from saving their books to another disk.
        await attempt('Noting an export', saveFile(this.#note, temporary));
        return runJob(
          this.#platform.workerFile('export'),
          { books, file: temporary, settings },
          signal,
          (tally) => this.#state.update({ export: { fileName, ...tally } }),
        );
      });
      return { fileName, rows: formatOf(settings.format).scope === 'view' ? rows : null };
    } catch (error) {
      if (signal.aborted) return null;
      throw explain(error, fileName);
    } finally {
      await attempt('Removing an unfinished export', this.#sweep());
    }
  }

  async #sweep(): Promise<void> {
    const unfinished = (await readIfPresent(this.#note))?.toString();
    await rm(this.#note, { force: true });
    if (unfinished?.endsWith('.part')) await rm(unfinished, { force: true });
  }
}
