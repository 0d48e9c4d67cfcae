import { Worker } from 'node:worker_threads';
import type { ExportSettings } from '#shared/exports/source.ts';
import { Refusal, type Failure } from '#shared/failures/failure.ts';
import type { BooksFile } from '../books/database.ts';

/** How long a cancelled worker has to stop by itself, which it does between rows. */
const GRACE_MS = 2000;

export interface ExportJob {
  readonly books: BooksFile;
  /** It must not exist yet. */
  readonly file: string;
  readonly settings: ExportSettings;
}

export interface Tally {
  readonly done: number;
  readonly total: number;
}

export interface WorkerData extends ExportJob {
  /** Set to 1 to cancel. A worker that is busy with rows receives no messages, but it can read this. */
  readonly cancelled: Int32Array;
}

export type WorkerMessage =
  | { readonly progress: Tally }
  | { readonly rows: number }
  | { readonly failure: Failure };

/** Runs a job on a thread of its own, and returns the rows that it read. It ends only once the thread is gone. */
export function runJob(
  script: string,
  job: ExportJob,
  signal: AbortSignal,
  onProgress: (tally: Tally) => void,
): Promise<number> {
  signal.throwIfAborted();
  const workerData: WorkerData = { ...job, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
  // Rows die young: a small nursery keeps memory flat at little cost.
  const worker = new Worker(script, { workerData, resourceLimits: { maxYoungGenerationSizeMb: 16 } });
  const { promise, resolve, reject } = Promise.withResolvers<number>();
  let rows: number | undefined;
  let cause: unknown;
  let grace: NodeJS.Timeout | undefined;
  const cancel = (): void => {
    Atomics.store(workerData.cancelled, 0, 1);
    grace = setTimeout(() => void worker.terminate(), GRACE_MS);
  };
  signal.addEventListener('abort', cancel);
  worker.on('message', (message: WorkerMessage) => {
    if ('progress' in message) onProgress(message.progress);
    else if ('rows' in message) rows = message.rows;
    else cause = new Refusal(message.failure);
  });
  worker.on('error', (error) => (cause = error));
  worker.on('exit', (code) => {
    clearTimeout(grace);
    signal.removeEventListener('abort', cancel);
    if (signal.aborted) reject(signal.reason);
    else if (rows === undefined) reject(cause ?? new Error(`The export worker exited with code ${code}`));
    else resolve(rows);
  });
  return promise;
}
