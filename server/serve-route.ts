import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import type { Route } from '#shared/contract/route.ts';
import { routes, type RouteName } from '#shared/contract/routes.ts';
import { toLanguage } from '#shared/text.ts';
import { handlers } from './handlers.ts';
import { admit } from './members/accounts/admit.ts';
import type { Caller, Once } from './members/handler.ts';
import { transact, type Context, type Transaction } from './platform/context.ts';
import { requireKnownSchema } from './platform/database/migrate.ts';
import { Turns } from './platform/database/turns.ts';
import { readInput, readKey } from './platform/http/request.ts';
import { serveUpload } from './platform/http/upload.ts';
import { runOnce } from './platform/idempotency/idempotency.ts';

const paintingTurns = new Turns();

function transactInTurn(
  context: Context,
  input: object,
  work: (tx: Transaction) => Promise<unknown>,
): Promise<unknown> {
  // SQLite has one line for all, and commits together those that follow each other in it.
  if (context.database.engine === 'sqlite' || !('painting_id' in input)) return transact(context, work);
  return paintingTurns.take(String(input.painting_id), () => transact(context, work));
}

type AnyHandler = (context: Context, input: object, caller: Caller & Once<unknown>) => Promise<unknown>;

/** Serves one route of the contract: access, then validation, then its handler. */
export function serveRoute(app: FastifyInstance, context: Context, name: RouteName): void {
  const route: Route = routes[name];
  const handle = handlers[name] as AnyHandler;

  async function answer(request: FastifyRequest): Promise<unknown> {
    // A transaction checks this for itself, but some routes write without one.
    if (route.method !== 'GET' && !route.idempotent) await requireKnownSchema(context.db);
    const admitted = await admit(context, route, request);
    const input = await readInput(route, request);
    const key = route.idempotent && readKey(request);
    const memberId = admitted.member?.id;
    const once: Once<unknown>['once'] = (work) =>
      transactInTurn(context, input, async (tx) => {
        if (key === undefined || memberId === undefined) return work(tx);
        const run = async (): Promise<unknown> => route.data.encode(await work(tx));
        return route.data.parse(await runOnce(tx, { memberId, key, route: name, input }, run));
      });
    const origin = context.config.env.PUBLIC_URL ?? `${request.protocol}://${request.host}`;
    const data = await handle(context, input, {
      ...admitted,
      language: toLanguage(request.headers['accept-language']),
      address: request.ip,
      baseUrl: origin.replace(/\/*$/, '/'),
      once,
    });
    return route.data.encode(data);
  }

  const served: RouteOptions = {
    method: route.method,
    url: route.path,
    schema: { operationId: name },
    async handler(request, reply) {
      const data = await answer(request);
      const beside = Object.entries(data ?? {}).filter(([field]) => route.beside?.includes(field));
      return reply
        .header('cache-control', 'no-store')
        .send({ status: 200, data, message: route.message, ...Object.fromEntries(beside) });
    },
  };
  if (route.upload) serveUpload(app, route.upload, served);
  else app.route(served);
}
