import { SECOND_MS } from '#shared/time.ts';

/** After this long, work starts whatever is ahead of it, so that a stalled request holds up no other for long. */
export const LONGEST_TURN_MS = SECOND_MS;

/**
 * Lines up, in this process, the transactions that would wait for the same row lock. There each would hold a
 * connection, and one busy painting would take the whole pool. It guards nothing: the database's locks do.
 */
export class Turns {
  readonly #last = new Map<string, Promise<void>>();

  async take<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const ahead = this.#last.get(name);
    const turn = Promise.withResolvers<void>();
    this.#last.set(name, turn.promise);
    const start = Promise.withResolvers<void>();
    const timer = setTimeout(start.resolve, LONGEST_TURN_MS);
    try {
      await Promise.race([ahead, start.promise]);
      return await work();
    } finally {
      clearTimeout(timer);
      turn.resolve();
      if (this.#last.get(name) === turn.promise) this.#last.delete(name);
    }
  }
}
