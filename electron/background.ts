import { isRefusal } from '#shared/failures/failure.ts';
import { log } from './log.ts';

const ROUTINE = ['offline', 'signed_out'];

/** For work whose failure must not fail its caller. It never rejects. A refusal's words may name an amount, so only its code is logged. */
export async function attempt(what: string, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!isRefusal(error)) log.error(`${what} failed`, error);
    else if (!ROUTINE.includes(error.failure.code)) log.info(`${what} was refused: ${error.failure.code}`);
  }
}

/** Callers that ask for the same key while its work is under way get that work's result. */
export class SharedWork<Value> {
  readonly #running = new Map<string, Promise<Value>>();

  run(key: string, work: () => Promise<Value>): Promise<Value> {
    const result = this.#running.get(key) ?? work().finally(() => this.#running.delete(key));
    this.#running.set(key, result);
    return result;
  }
}

/** Runs tasks one after another, whether or not the earlier ones failed. */
export class Serial {
  #last: Promise<unknown> = Promise.resolve();

  run<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
