import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from './context.ts';

/** Timed work. It finds its tasks in the database, so it is safe to run late, again, or on two nodes at once. */
export interface Job {
  readonly name: string;
  readonly everyMs: number;
  run(context: Context): Promise<unknown>;
}

/** Runs each job now and then at its interval. The returned function stops them and waits for those under way. */
export function schedule(
  context: Context,
  jobs: readonly Job[],
  report: (job: Job, error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = jobs.map(async (job) => {
    while (!signal.aborted) {
      await job.run(context).catch((error: unknown) => report(job, error));
      await sleep(job.everyMs, undefined, { signal }).catch(() => undefined);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
