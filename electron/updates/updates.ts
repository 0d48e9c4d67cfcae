import { failure, isRefusal, Refusal, type FailureCode } from '#shared/failures/failure.ts';
import type { UpdateState } from '#shared/ipc/updates.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import type { Membership } from '../account/membership.ts';
import type { Exports } from '../exports/exports.ts';
import { log } from '../log.ts';
import type { State } from '../state.ts';
import { errorCode } from '../storage/files.ts';
import { RestartGuard } from './restart-guard.ts';
import type { Installer, UpdateSource } from './source.ts';

export const FIRST_CHECK_MS = 30 * SECOND_MS;
export const CHECK_EVERY_MS = 240 * MINUTE_MS;

interface UpdatesOptions {
  readonly source: UpdateSource;
  readonly state: State;
  readonly membership: Membership;
  readonly exports: Exports;
}

/** Finds and downloads releases by itself, and shows them in `TerminalState.update`. Only the member installs one. */
export class Updates {
  readonly guard: RestartGuard;
  readonly #options: UpdatesOptions;
  #installer: Installer | undefined;
  #checking: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: UpdatesOptions) {
    this.#options = options;
    this.guard = new RestartGuard(options.state);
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
    if (this.guard.obstacle) throw new Refusal(this.guard.obstacle);
    // The one wait comes first: nothing can start between the checks below and `installing`.
    const paying = await membership.account?.payments.underWay();
    const { update } = state.own;
    if (update.status !== 'ready' || !this.#installer) throw new Refusal('update_not_ready');
    if (exports.running) throw new Refusal('update_during_export');
    if (this.guard.obstacle) throw new Refusal(this.guard.obstacle);
    if (paying || membership.account?.reservations.anyOnScreen) throw new Refusal('update_during_payment');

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
