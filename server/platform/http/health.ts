import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Context } from '../context.ts';
import { requireKnownSchema } from '../database/migrate.ts';

const PROBE_TIMEOUT_MS = 2 * SECOND_MS;

export const probePaths: readonly string[] = ['/health', '/ready'];

/** What a node knows of itself, for those who watch it. */
export class NodeStatus {
  /** It has been told to stop, and wants no more requests. */
  draining = false;
  readonly jobFailures = new Map<string, number>();
}

/** Gives undefined if `read` fails or is slow. Callers share the read under way, so probes never pile up. */
export function probe<T>(read: () => Promise<T>): () => Promise<T | undefined> {
  let underWay: Promise<T | undefined> | undefined;
  return () => {
    underWay ??= read()
      .catch(() => undefined)
      .finally(() => (underWay = undefined));
    return Promise.race([underWay, sleep(PROBE_TIMEOUT_MS, undefined, { ref: false })]);
  };
}

export function serveHealth(app: FastifyInstance, context: Context, status: NodeStatus): void {
  const options = { schema: { hide: true }, logLevel: 'warn' } as const;
  const sound = { status: 200, data: null };
  const reachDatabase = probe(() => context.db.selectFrom('marketplace').select('id').executeTakeFirst());

  app.get('/health', options, (_request, reply) => reply.header('cache-control', 'no-store').send(sound));
  app.get('/ready', options, async (_request, reply) => {
    void reply.header('cache-control', 'no-store');
    if (status.draining) throw new Refusal('draining');
    if (!(await reachDatabase())) throw new Refusal('database_unavailable');
    await requireKnownSchema(context.db);
    return sound;
  });
}
