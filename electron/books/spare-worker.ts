import { Worker } from 'node:worker_threads';

const spares = new Map<string, Worker>();

/** Rows pass through and die young. Left alone, each thread would keep tens of megabytes for them. */
const startWorker = (script: string): Worker =>
  new Worker(script, { resourceLimits: { maxYoungGenerationSizeMb: 6 } });

/** Starts a thread before its work is known, since starting takes longer than a first query. */
export function startSpareWorker(script: string): void {
  const worker = startWorker(script);
  function forget(): void {
    if (spares.get(script) === worker) spares.delete(script);
  }
  worker.on('error', forget).on('exit', forget);
  spares.set(script, worker);
}

export function takeWorker(script: string): Worker {
  const worker = spares.get(script) ?? startWorker(script);
  spares.delete(script);
  return worker;
}
