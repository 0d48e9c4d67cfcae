import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { MINUTE_MS } from '#shared/time.ts';
import type { Config } from '../config.ts';
import { throttled } from '../throttle.ts';
import { probePaths } from './health.ts';
import { networkOf } from './network.ts';

const DEFAULT_RATE_LIMIT = 6000;
const REMEMBERED_NETWORKS = 50_000;

/**
 * Keeps one network from taking a whole node, before any body or row is read. It counts in memory, so as to cost no
 * write: the limits that protect an account are in the database, for all nodes.
 */
export async function limitRate(app: FastifyInstance, { env, practice }: Config): Promise<void> {
  const max = env.RATE_LIMIT ?? (practice ? 0 : DEFAULT_RATE_LIMIT);
  if (max === 0) return;
  await app.register(rateLimit, {
    global: false,
    max,
    timeWindow: MINUTE_MS,
    cache: REMEMBERED_NETWORKS,
    keyGenerator: ({ ip }) => networkOf(ip),
  });
  const count = app.createRateLimit();
  app.addHook('onRequest', async (request, reply) => {
    if (probePaths.includes(request.routeOptions.url ?? '')) return;
    const use = await count(request);
    if (use.isAllowed || !use.isExceeded) return;
    void reply.header('retry-after', use.ttlInSeconds);
    throw throttled(use.ttl);
  });
}

/** Behind a proxy that is not named, all members share one address and so one set of limits. Says so once. */
export function noticeUnnamedProxy(app: FastifyInstance): void {
  let noticed = false;
  app.addHook('onRequest', (request, _reply, done) => {
    if (!noticed && request.headers['x-forwarded-for'] && request.ip === request.socket.remoteAddress) {
      noticed = true;
      request.log.warn(
        { peer: request.ip },
        'X-Forwarded-For ignored: if this peer is your proxy, name it in TRUST_PROXY',
      );
    }
    done();
  });
}
