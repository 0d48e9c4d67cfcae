import type { FastifyInstance } from 'fastify';
import type { Context } from '#server/platform/context.ts';
import { REGISTER_PATH } from '#shared/contract/register.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { parseTilePath, tileAt } from '#shared/register/tiles.ts';
import { openLog } from './log.ts';
import { readTile } from './tiles.ts';

/** The public log, as c2sp.org/tlog-tiles lays it out. Nothing may be cached: after a restore, a path has other bytes. */
export function serveLog(app: FastifyInstance, context: Context): void {
  app.get(
    `${REGISTER_PATH}/checkpoint`,
    { schema: { summary: 'The register’s latest signed checkpoint', operationId: 'register.checkpoint' } },
    async (_request, reply) => {
      const { checkpoint } = await openLog(context);
      return reply.type('text/plain; charset=utf-8').header('cache-control', 'no-store').send(checkpoint);
    },
  );
  app.get<{ Params: { '*': string } }>(
    `${REGISTER_PATH}/tile/*`,
    { schema: { summary: 'A tile of the register’s hashes or entries', operationId: 'register.tile' } },
    async (request, reply) => {
      const [tile, log] = [parseTilePath(`tile/${request.params['*']}`), await openLog(context)];
      if (!tile || tile.width > tileAt(tile.level, tile.index, log.size).width)
        throw new Refusal('not_found');
      const bytes = Buffer.from(await readTile(context, log, tile));
      return reply.type('application/octet-stream').header('cache-control', 'no-store').send(bytes);
    },
  );
}
