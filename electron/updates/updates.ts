import { failure, isRefusal, Refusal, type FailureCode } from '#shared/failures/failure.ts';
import type { Release, UpdatesOff, UpdateState } from '#shared/ipc/updates.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import type { Membership } from '../account/membership.ts';
import type { Exports } from '../exports/exports.ts';
import { log } from '../log.ts';
import type { State } from '../state.ts';
import { errorCode } from '../storage/files.ts';
import { Work } from './work.ts';

export const FIRST_CHECK_MS = 30 * SECOND_MS;
export const CHECK_EVERY_MS = 240 * MINUTE_MS;

export interface Installer {
  /** The feed's release, if it is newer than this one. */
  find(): Promise<Release | undefined>;
  download(progress: (percent: number) => void): Promise<void>;
  /** Ends as the program starts to quit. */
  install(): Promise<void>;
}

/** Loads the installer, which is not needed before the first check; or says why there is none. */
export type UpdateSource = (() => Promise<Installer>) | UpdatesOff;

interface UpdatesOptions {
  readonly source: UpdateSource;
  readonly state: State;
  readonly membership: Membership;
  readonly exports: Exports;
}

/** Finds and downloads releases by itself, and shows them in `TerminalState.update`. Only the member installs one. */
export class Updates {
  readonly work: Work;
  readonly #options: UpdatesOptions;
  #installer: Installer | undefined;
  #checking: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: UpdatesOptions) {
    this.#options = options;
    this.work = new Work(options.state);
    if (typeof options.source === 'string') this.#show({ status: options.source });
    else this.#checkIn(FIRST_CHECK_MS);
  }

  /** Never rejects. */
  async check(): Promise<void> {
    const { source, state } = this.#options;
    if (typeof source === 'string' || ['ready', 'installing'].includes(state.own.update.status)) return;
    this.#checkIn(CHECK_EVERY_MS);
    await (this.#checking ??= this.#fetch(source).finally(() => (this.#checking = undefined)));
  }

  async install(): Promise<void> {
    const { state, membership, exports } = this.#options;
    // The one wait comes first: nothing can start between the checks below and `installing`.
    const paying = this.work.obstacle ?? (await membership.account?.payments.underWay());
    const { update } = state.own;
    if (update.status !== 'ready' || !this.#installer) throw new Refusal('update_not_ready');
    if (exports.running) throw new Refusal('update_during_export');
    if (this.work.obstacle) throw new Refusal(this.work.obstacle);
    if (paying) throw new Refusal(paying === true ? 'update_during_payment' : paying);

    this.#show({ status: 'installing', release: update.release });
    await this.#installer.install().catch((error: unknown) => this.#fail(error, 'update_not_installed'));
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #checkIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.check(), delayMs).unref();
  }

  async #fetch(load: () => Promise<Installer>): Promise<void> {
    this.#show({ status: 'checking' });
    try {
      const installer = (this.#installer ??= await load());
      const release = await installer.find();
      if (!release) return this.#show({ status: 'current', checkedAt: Date.now() });
      this.#show({ status: 'downloading', release, percent: 0 });
      await installer.download((percent) => this.#show({ status: 'downloading', release, percent }));
      this.#show({ status: 'ready', release });
    } catch (error) {
      this.#fail(error, errorCode(error) === 'ENOSPC' ? 'disk_full' : 'update_not_downloaded');
    }
  }

  #fail(error: unknown, otherwise: FailureCode): void {
    this.#checkIn(CHECK_EVERY_MS);
    log.warn('An update failed', isRefusal(error) ? (error.cause ?? error.message) : error);
    this.#show({ status: 'failed', failure: isRefusal(error) ? error.failure : failure(otherwise) });
  }

  #show(update: UpdateState): void {
    this.#options.state.update({ update });
  }
}
