import type { reports } from './reports.ts';
import type { Served } from './serve-database.ts';
import type { WorkerCalls } from './worker-calls.ts';

export type Reader = WorkerCalls<Served<typeof reports>>;

/** About what it takes to start a thread, so a report waits this long for a busy one. */
const PATIENCE_MS = 100;
/** A reader left unused this long gives its memory back. The next report starts it again. */
const REST_MS = 30_000;

/** A mirror's read-only workers. Quick reports take turns on one; a report behind a slow one gets another. */
export class Readers {
  readonly #create: () => Reader;
  readonly #all = new Set<Reader>();
  readonly #waiting = new Set<(reader: Reader) => void>();
  #idle: Reader | undefined;
  #restTimer: NodeJS.Timeout | undefined;
  #resting: Promise<unknown> = Promise.resolve();

  constructor(create: () => Reader) {
    this.#create = create;
  }

  async use<Value>(work: (reader: Reader) => Promise<Value>): Promise<Value> {
    const reader = await this.#take();
    try {
      return await work(reader);
    } finally {
      await this.#giveBack(reader);
    }
  }

  /** Lets the reports under way finish. */
  async stop(): Promise<void> {
    await Promise.allSettled([this.#resting, ...[...this.#all].map((reader) => reader.stop())]);
  }

  #add(): Reader {
    const reader = this.#create();
    this.#all.add(reader);
    return reader;
  }

  #take(): Promise<Reader> {
    const free = this.#all.size === 0 ? this.#add() : this.#idle;
    this.#idle = undefined;
    if (free) return Promise.resolve(free);
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      setTimeout(() => {
        if (this.#waiting.delete(resolve)) resolve(this.#add());
      }, PATIENCE_MS);
    });
  }

  async #giveBack(reader: Reader): Promise<void> {
    const [next] = this.#waiting;
    if (next) {
      this.#waiting.delete(next);
      return next(reader);
    }
    if (this.#idle) return reader.stop().finally(() => this.#all.delete(reader));
    this.#idle = reader;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => {
      this.#resting = Promise.allSettled([this.#idle?.stop()]);
    }, REST_MS).unref();
  }
}
