import { parentPort, type Worker } from 'node:worker_threads';
import { isRefusal, Refusal, type Failure } from '#shared/failures/failure.ts';
import { errorCode } from '../storage/files.ts';
import { takeWorker } from './spare-worker.ts';

type Methods = Record<string, (...args: never[]) => unknown>;

interface Call {
  readonly id: number;
  readonly name: string;
  readonly args: never[];
  /** The same in every call to one worker. */
  readonly data: unknown;
}

type Outcome = { readonly id: number } & (
  | { readonly value: unknown }
  | { readonly failure: Failure }
  | { readonly stack: string; readonly code: string }
);

async function outcomeOf(methods: Methods, { id, name, args }: Call): Promise<Outcome> {
  try {
    return { id, value: await methods[name]?.(...args) };
  } catch (error) {
    if (isRefusal(error)) return { id, failure: error.failure };
    return { id, stack: (error instanceof Error && error.stack) || String(error), code: errorCode(error) };
  }
}

/** The worker's side: runs calls in the order in which they were made. */
export function answerCalls(methodsFor: (data: unknown) => Methods): void {
  let methods: Methods | undefined;
  parentPort?.on('message', (call: Call) => {
    void outcomeOf((methods ??= methodsFor(call.data)), call).then((outcome) =>
      parentPort?.postMessage(outcome),
    );
  });
}

/** The thread died before it answered. */
export class WorkerCrashed extends Error {}

/** The main process's side. The thread starts at the first call, and again after it has stopped or crashed. */
export class WorkerCalls<Api extends Methods & { close(): void }> {
  readonly #script: string;
  readonly #data: unknown;
  #thread: { worker: Worker; waiting: Map<number, PromiseWithResolvers<unknown>> } | undefined;
  readonly #crashed: ((cause: unknown) => void) | undefined;
  #lastId = 0;

  constructor(script: string, data: unknown, crashed?: (cause: unknown) => void) {
    this.#crashed = crashed;
    this.#script = script;
    this.#data = data;
  }

  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<ReturnType<Api[Name]>> {
    return this.#post(name, args) as Promise<ReturnType<Api[Name]>>;
  }

  /** Lets the calls already made finish, and the worker close its files. */
  async stop(): Promise<void> {
    if (!this.#thread) return;
    const { worker } = this.#thread;
    const closed = this.#post('close', []);
    this.#thread = undefined;
    await closed.finally(() => worker.terminate());
  }

  #post(name: string, args: unknown[]): Promise<unknown> {
    const { worker, waiting } = (this.#thread ??= this.#start());
    const id = ++this.#lastId;
    const answer = Promise.withResolvers<unknown>();
    waiting.set(id, answer);
    worker.postMessage({ id, name, args, data: this.#data });
    return answer.promise;
  }

  #start(): { worker: Worker; waiting: Map<number, PromiseWithResolvers<unknown>> } {
    const worker = takeWorker(this.#script);
    const waiting = new Map<number, PromiseWithResolvers<unknown>>();
    const abandon = (cause: unknown): void => {
      if (this.#thread?.worker === worker) {
        this.#thread = undefined;
        this.#crashed?.(cause);
      }
      for (const answer of waiting.values()) answer.reject(new WorkerCrashed('A worker died', { cause }));
    };
    worker.on('message', (outcome: Outcome) => {
      const answer = waiting.get(outcome.id);
      waiting.delete(outcome.id);
      if ('value' in outcome) answer?.resolve(outcome.value);
      else if ('failure' in outcome) answer?.reject(new Refusal(outcome.failure));
      else answer?.reject(Object.assign(new Error(outcome.stack), { code: outcome.code }));
    });
    worker.on('error', abandon);
    worker.on('exit', (code) => abandon(new Error(`${this.#script} exited with code ${code}`)));
    return { worker, waiting };
  }
}
