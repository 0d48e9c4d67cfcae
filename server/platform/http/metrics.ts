import type { FastifyInstance } from 'fastify';
import { EVENTS_PATH } from '#shared/contract/events.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Context } from '../context.ts';
import { probe, type NodeStatus } from './health.ts';
import { bearerToken, secretCheck } from './secret.ts';

const BUCKETS_S = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Serves Prometheus metrics to the holder of `METRICS_TOKEN`. Without one, nothing is measured. */
export async function serveMetrics(
  app: FastifyInstance,
  context: Context,
  status: NodeStatus,
): Promise<void> {
  const token = context.config.env.METRICS_TOKEN;
  if (token === undefined) return;
  const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } = await import('prom-client');
  const register = new Registry();
  const named = (name: string, help: string) => ({ name: `cimaise_${name}`, help, registers: [register] });
  collectDefaultMetrics({ register });

  const requests = new Histogram({
    ...named('request_duration_seconds', 'Time taken to answer a request'),
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKETS_S,
  });
  const streams = new Gauge(named('open_streams', 'Streams of events open on this node'));
  const databaseUp = new Gauge(named('database_up', '1 if the database answered this scrape'));
  const waiting = new Gauge(named('messages_waiting', 'Mail and SMS not yet delivered, over all nodes'));
  const jobFailures = new Counter({
    ...named('job_failures_total', 'Failed runs of timed jobs'),
    labelNames: ['task'],
  });

  app.addHook('onRequest', (request, reply, done) => {
    if (request.routeOptions.url === EVENTS_PATH) {
      streams.inc();
      reply.raw.once('close', () => streams.dec());
    }
    done();
  });
  app.addHook('onResponse', ({ method, routeOptions: { url } }, reply, done) => {
    // Labels come from the routes that exist, so no client can add a series. A stream's length is not a delay.
    if (url !== EVENTS_PATH || reply.statusCode !== 200) {
      const labels = { method: url ? method : 'any', route: url ?? 'unknown', status: reply.statusCode };
      requests.observe(labels, reply.elapsedTime / SECOND_MS);
    }
    done();
  });

  const countWaiting = probe(() =>
    context.db
      .selectFrom('outbox')
      .select((row) => row.fn.countAll<number>().as('count'))
      .where('state', '=', 'PENDING')
      .executeTakeFirst(),
  );
  const isToken = secretCheck(token);
  app.get('/metrics', { schema: { hide: true }, logLevel: 'warn' }, async (request, reply) => {
    if (!isToken(bearerToken(request))) throw new Refusal('forbidden');
    const messages = await countWaiting();
    databaseUp.set(messages ? 1 : 0);
    if (messages) waiting.set(messages.count);
    jobFailures.reset();
    for (const [task, count] of status.jobFailures) jobFailures.inc({ task }, count);
    return reply
      .type(register.contentType)
      .header('cache-control', 'no-store')
      .send(await register.metrics());
  });
}
