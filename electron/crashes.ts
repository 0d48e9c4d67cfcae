import { MINUTE_MS } from '#shared/time.ts';

const MAX_RESTARTS = 3;

/** Bounds a crash loop: a part is started again three times a minute at most. */
export class Crashes {
  readonly #now: () => number;
  #times: number[] = [];

  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  record(): void {
    this.#times = [...this.#times.slice(-MAX_RESTARTS), this.#now()];
  }

  get looping(): boolean {
    return this.#times.filter((time) => this.#now() - time < MINUTE_MS).length > MAX_RESTARTS;
  }
}
