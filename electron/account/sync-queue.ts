import type { LiveEvent } from '#shared/contract/events.ts';
import { failure, isRefusal } from '#shared/failures/failure.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import { SECOND_MS } from '#shared/time.ts';
import { attempt, Serial } from '../background.ts';
import type { MemberState } from '../state.ts';

const SYNC_EVERY_MS = 30 * SECOND_MS;

/** Decides when a member's books are synced, runs one sync at a time, and tells the window how they are going. */
export class SyncQueue {
  readonly #state: MemberState;
  readonly #syncOnce: () => Promise<void>;
  readonly #turns = new Serial();
  readonly #timer: NodeJS.Timeout;
  #waiting: Promise<void> | undefined;
  #pricesMoved = false;
  #lastFailed = false;

  /** While `mustPoll`, no event will come to say that the member's account has changed. */
  constructor(state: MemberState, syncOnce: () => Promise<void>, mustPoll: () => boolean) {
    this.#state = state;
    this.#syncOnce = syncOnce;
    this.#timer = setInterval(() => {
      if (this.#pricesMoved || this.#lastFailed || mustPoll()) this.syncSoon();
    }, SYNC_EVERY_MS);
  }

  /** The member's own events are mirrored at once; the prices that value their parts, at the next round. */
  onEvents(batch: readonly LiveEvent[]): void {
    if (batch.some(({ type }) => type === 'trade' || type === 'ticker')) this.#pricesMoved = true;
    if (batch.some(({ type }) => type === 'activity' || type === 'orders' || type === 'reset'))
      this.syncSoon();
  }

  /** Ends when all that happened before the call is mirrored. Callers that arrive during a sync share the next. */
  sync(): Promise<void> {
    return (this.#waiting ??= this.#turns.run(async () => {
      this.#waiting = undefined;
      this.#pricesMoved = false;
      this.show({ running: true });
      try {
        await this.#syncOnce();
        this.#lastFailed = false;
        this.show({ running: false, failure: undefined });
      } catch (error) {
        // A first offline failure is not shown: the connection shows its own state, and syncs again when it returns.
        const isNews = this.#lastFailed || !isRefusal(error, 'offline');
        const cause = isRefusal(error) ? error.failure : failure('unexpected');
        this.#lastFailed = true;
        this.show({ running: false, failure: isNews ? cause : undefined });
        throw error;
      }
    }));
  }

  syncSoon(): void {
    if (this.#state.now.connection.status === 'online') void attempt('Syncing', this.sync());
  }

  between<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.#turns.run(work);
  }

  show(change: Partial<TerminalState['sync']>): void {
    this.#state.update({ sync: { ...this.#state.own.sync, ...change } });
  }

  close(): void {
    clearInterval(this.#timer);
  }
}
