import { SECOND_MS } from '#shared/time.ts';
import type { Context } from './context.ts';
import { requireKnownSchema } from './database/migrate.ts';
import { keepSession, pause } from './database/session.ts';

/** The advisory lock of the node that runs the jobs. Any number would do. */
const JOBS_LOCK = 0x63_69_6d_61;
const CANDIDACY_MS = SECOND_MS;

/** Timed work. It finds its tasks in the database, so it is safe to run late, again, or on two nodes at once. */
export interface Job {
  readonly name: string;
  readonly everyMs: number;
  /** Puts off its first run, for work that would slow a start. */
  readonly afterMs?: number;
  run(context: Context): Promise<unknown>;
}

type Report = (job: Pick<Job, 'name'>, error: unknown) => void;

async function runUntil(
  over: AbortSignal,
  context: Context,
  jobs: readonly Job[],
  report: Report,
): Promise<void> {
  const loops = jobs.map(async (job) => {
    if (job.afterMs) await pause(job.afterMs, over);
    while (!over.aborted) {
      await requireKnownSchema(context.db)
        .then(() => job.run(context))
        .catch((error: unknown) => report(job, error));
      await pause(job.everyMs, over);
    }
  });
  await Promise.all(loops);
}

/**
 * Runs each job now and then at its interval. Of the nodes on one PostgreSQL, only the holder of a lock does; it goes
 * with that node's connection, and another takes over. The returned function stops them and waits for those under way.
 */
export function schedule(context: Context, jobs: readonly Job[], report: Report): () => Promise<void> {
  const stopping = new AbortController();
  const { database } = context;
  const running =
    database.engine === 'sqlite'
      ? runUntil(stopping.signal, context, jobs, report)
      : keepSession(
          { url: database.url, name: 'jobs', stop: stopping.signal },
          async (client, over) => {
            while (!over.aborted) {
              const { rows } = await client.query<{ won: boolean }>(
                `select pg_try_advisory_lock(${JOBS_LOCK}) as won`,
              );
              await (rows[0]?.won ? runUntil(over, context, jobs, report) : pause(CANDIDACY_MS, over));
            }
          },
          (error) => report({ name: 'choose the node that runs the jobs' }, error),
        );
  return () => {
    stopping.abort();
    return running;
  };
}
