import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Context } from '../context.ts';
import { requireKnownSchema } from '../database/migrate.ts';
import { hasRoom } from '../database/room.ts';

const PROBE_TIMEOUT_MS = 2 * SECOND_MS;
/** How long a finding about the disk stands. */
export const ROOM_CHECK_MS = 5 * SECOND_MS;

export const probePaths: readonly string[] = ['/health', '/ready'];

/** What a node knows of itself, for those who watch it. */
export class NodeStatus {
  /** It has been told to stop, and wants no more requests. */
  draining = false;
  /** The latest finding about the database's disk, by a trial or by a write that failed. */
  disk = { full: false, at: -Infinity };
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
  const tryDisk = probe(async () => {
    const before = status.disk;
    const full = !(await hasRoom(context.db, context.database));
    if (status.disk === before) status.disk = { full, at: context.clock.now() };
  });

  app.get('/health', options, (_request, reply) => reply.header('cache-control', 'no-store').send(sound));
  app.get('/ready', options, async (_request, reply) => {
    void reply.header('cache-control', 'no-store');
    if (status.draining) throw new Refusal('draining');
    if (!(await reachDatabase())) throw new Refusal('database_unavailable');
    await requireKnownSchema(context.db);
    if (Math.abs(context.clock.now() - status.disk.at) >= ROOM_CHECK_MS) await tryDisk();
    if (status.disk.full) throw new Refusal('storage_full');
    return sound;
  });
}
