import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { SECOND_MS } from '#shared/time.ts';
import { buildApp } from './app.ts';
import { jobs } from './jobs.ts';
import type { Context } from './platform/context.ts';
import { isDiskFull } from './platform/database/room.ts';
import { NodeStatus } from './platform/http/health.ts';
import { schedule } from './platform/scheduler.ts';

export const LOOPBACK = '127.0.0.1';

export interface RunningServer {
  readonly url: string;
  readonly log: FastifyBaseLogger;
  /** Fails the readiness check, ends the streams, and finishes the requests and jobs under way. The database stays open. */
  stop(): Promise<void>;
}

/** Starts answering requests and running timed jobs. Port 0 takes any free one. */
export async function serve(
  context: Context,
  address: { host: string; port: number },
): Promise<RunningServer> {
  const status = new NodeStatus();
  const app = await buildApp(context, status);
  const url = await app.listen(address);
  const stopJobs = schedule(context, jobs, (job, error) => {
    status.jobFailures.set(job.name, (status.jobFailures.get(job.name) ?? 0) + 1);
    if (isDiskFull(error)) status.disk = { full: true, at: context.clock.now() };
    app.log.error({ err: error, job: job.name }, 'job failed');
  });
  return {
    url,
    log: app.log,
    async stop() {
      status.draining = true;
      // Requests are still served until the proxy has had time to notice.
      await sleep(context.config.env.SHUTDOWN_DELAY_SECONDS * SECOND_MS);
      await Promise.all([app.close(), stopJobs()]);
    },
  };
}
