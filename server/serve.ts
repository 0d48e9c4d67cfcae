import { buildApp } from './http/app.ts';
import { jobs } from './jobs.ts';
import type { Context } from './platform/context.ts';
import { schedule } from './platform/scheduler.ts';

export const LOOPBACK = '127.0.0.1';

export interface RunningServer {
  readonly url: string;
  /** Finishes the requests and jobs under way. The database stays open. */
  stop(): Promise<void>;
}

/** Starts answering requests and running timed jobs. Port 0 takes any free one. */
export async function serve(
  context: Context,
  address: { host: string; port: number },
): Promise<RunningServer> {
  const app = await buildApp(context);
  const url = await app.listen(address);
  const stopJobs = schedule(context, jobs, (job, error) =>
    app.log.error({ err: error, job: job.name }, 'job failed'),
  );
  return {
    url,
    async stop() {
      await Promise.all([app.close(), stopJobs()]);
    },
  };
}
