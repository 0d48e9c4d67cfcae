import type { Purchase } from '#shared/contract/buying.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { fill } from '#shared/text.ts';
import type { Session } from '../account/session.ts';
import { attempt } from '../background.ts';
import { callingPage, takeFromPage, type OnPage } from '../ipc/caller.ts';
import type { MemberState } from '../state.ts';
import { sha256 } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';
import { lapsedNotice } from './notices.ts';
import type { UnfinishedNotices } from './unfinished.ts';

/** Holds one file for each reservation whose ending the member has not seen. */
const FOLDER = 'reservations';

export interface FollowingOptions {
  readonly vault: Vault;
  readonly session: Session;
  readonly state: MemberState;
  readonly unfinished: UnfinishedNotices;
}

/**
 * One member's reservations that await their code or their payment page. One that outlives its screen, or the program,
 * is offered back to the member, who is told if it lapses.
 */
export class Reservations {
  readonly #options: FollowingOptions;
  /** When each one that a screen is showing expires, by the marketplace's clock. */
  readonly #watched = new Map<string, OnPage & { expiry: number }>();
  readonly #forgotten = new Set<string>();

  constructor(options: FollowingOptions) {
    this.#options = options;
  }

  get anyOnScreen(): boolean {
    return [...this.#watched.values()].some(({ expiry }) => expiry > this.#now());
  }

  /** Notes an answer that the window is about to get. */
  async note({ reference_id, state, expires_at }: Purchase): Promise<void> {
    if (state !== 'RESERVED') return this.forget(reference_id);
    const { vault, unfinished } = this.#options;
    this.#watched.set(reference_id, { expiry: expires_at, page: callingPage.getStore() });
    this.#forgotten.delete(reference_id);
    unfinished.withdraw(reference_id);
    await attempt('Noting a reservation', vault.save(this.#fileOf(reference_id), reference_id));
  }

  forget(reference: string): Promise<void> {
    const { vault, unfinished } = this.#options;
    this.#watched.delete(reference);
    this.#forgotten.add(reference);
    unfinished.withdraw(reference);
    return attempt('Clearing a reservation', vault.remove(this.#fileOf(reference)));
  }

  /** False if no screen was showing any. */
  leaveAll(page?: number): boolean {
    return takeFromPage(this.#watched, page).length > 0;
  }

  /** Asks about those that nobody is watching, and tells the member. */
  async followUp(): Promise<void> {
    for (const reference of (await this.#options.vault.readAll(FOLDER)).map(String)) {
      const expiry = this.#watched.get(reference)?.expiry;
      if (expiry === undefined) await attempt('Following a reservation', this.#follow(reference));
      // The screen that watched this reservation has already told the member that it expired.
      else if (expiry <= this.#now()) await this.forget(reference);
    }
  }

  async #follow(reference: string): Promise<void> {
    const { session, state, unfinished } = this.#options;
    const purchase = await session.call('purchase.detail', { reference_id: reference }).then(
      ({ data }) => data,
      (error: unknown) => {
        // As after a restore of the marketplace, which then holds nothing for it.
        if (!isRefusal(error, 'reservation_unknown')) throw error;
        return undefined;
      },
    );
    // The member resumed or cancelled it while the question was on its way.
    if (this.#watched.has(reference) || this.#forgotten.has(reference)) return;
    if (purchase?.state === 'RESERVED')
      return unfinished.tell(
        reference,
        purchase.payment_method === 'smart_amount' ? purchase.total_amount : null,
      );
    // Completing and cancelling are the member's own commands, whose outcome the journal tells.
    if (!purchase || purchase.state === 'EXPIRED') state.warn(fill(lapsedNotice, { reference }));
    await this.forget(reference);
  }

  #now(): number {
    return Date.now() + this.#options.state.own.clockOffsetMs;
  }

  #fileOf(reference: string): string {
    return `${FOLDER}/${sha256(reference)}.txt`;
  }
}
