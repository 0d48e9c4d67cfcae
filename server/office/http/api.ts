import type { FastifyInstance } from 'fastify';
import type { Context } from '#server/platform/context.ts';
import { requireKnownSchema } from '#server/platform/database/migrate.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { OfficeRefusal } from '#shared/office/api.ts';
import { hasStaff } from '../staff/staff.ts';
import { serveCommands } from './command-routes.ts';
import { serveSessions } from './session-routes.ts';

/** The calls of the back office's page. They are no part of the members' contract, nor of its OpenAPI document. */
export async function serveOfficeApi(app: FastifyInstance, context: Context): Promise<void> {
  await app.register((office, _options, done) => {
    office.addHook('onRoute', (route) => void (route.schema = { hide: true }));
    office.addHook('onRequest', async (request, reply) => {
      void reply.header('cache-control', 'no-store');
      if (!(await hasStaff(context))) throw new Refusal('not_found');
      // SameSite still lets a sibling host, or another port of this one, send the cookie.
      if (['cross-site', 'same-site'].includes(String(request.headers['sec-fetch-site'])))
        throw new Refusal('forbidden');
      await requireKnownSchema(context.db);
    });
    office.setErrorHandler((error, _request, reply) => {
      if (!(error instanceof OperatorError)) throw error;
      const { field } = error.details as Partial<OfficeRefusal>;
      return reply.code(422).send({ error: error.text, ...(field && { field }) } satisfies OfficeRefusal);
    });
    serveSessions(office, context);
    serveCommands(office, context);
    done();
  });
}
