import { Worker } from 'node:worker_threads';

const spares = new Map<string, Worker>();

/** Starts a thread before its work is known, since starting takes longer than a first query. */
export function startSpareWorker(script: string): void {
  const worker = new Worker(script);
  function forget(): void {
    if (spares.get(script) === worker) spares.delete(script);
  }
  worker.on('error', forget).on('exit', forget);
  spares.set(script, worker);
}

export function takeWorker(script: string): Worker {
  const worker = spares.get(script) ?? new Worker(script);
  spares.delete(script);
  return worker;
}
