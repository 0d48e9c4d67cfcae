import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import type { Route } from '#shared/contract/route.ts';
import { routes, type RouteName } from '#shared/contract/routes.ts';
import { toLanguage } from '#shared/text.ts';
import { bearerOf } from '../accounts/sessions.ts';
import { Turns } from '../database/turns.ts';
import { handlers } from '../handlers.ts';
import { runOnce } from '../operations/idempotency.ts';
import { surroundings } from '../payments/surroundings.ts';
import { transact, type Context, type Transaction } from '../platform/context.ts';
import type { Caller, StagedHandler } from './handler.ts';
import { admit, readInput, readKey, requireToken } from './request.ts';
import { serveUpload } from './upload.ts';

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

type PlainHandler = (context: Context, input: object, caller: Caller) => Promise<unknown>;

/** Serves one route of the contract: access, then validation, then its handler, at most once for each key. */
export function serveRoute(app: FastifyInstance, context: Context, name: RouteName): void {
  const route: Route = routes[name];
  const handler = handlers[name] as PlainHandler | StagedHandler<object, unknown>;

  async function answer(handle: PlainHandler, request: FastifyRequest): Promise<unknown> {
    const caller: Caller = {
      ...(await admit(context, route, request)),
      language: toLanguage(request.headers['accept-language']),
      address: request.ip,
      baseUrl: (context.config.env.PUBLIC_URL ?? `${request.protocol}://${request.host}`).replace(
        /\/*$/,
        '/',
      ),
    };
    const input = await readInput(route, request);
    const run = async (within: Context): Promise<unknown> =>
      route.data.encode(await handle(within, input, caller));
    if (!route.idempotent) return run(context);
    const key = readKey(request);
    const memberId = caller.member?.id;
    const commit = (): Promise<unknown> =>
      transactInTurn(context, input, (tx) =>
        key === undefined || memberId === undefined
          ? run(tx)
          : runOnce(tx, { memberId, key, route: name, input }, () => run(tx)),
      );
    const surround = surroundings[name];
    return surround && memberId ? surround(context, { memberId, input, run: commit }) : commit();
  }

  /** Refuses in the same order as `answer`: the sign-in, the input, the key, and only then the command itself. */
  async function answerInStages(
    staged: StagedHandler<object, unknown>,
    request: FastifyRequest,
  ): Promise<unknown> {
    const { memberId } = await bearerOf(context, requireToken(request));
    let input: object, key: string | undefined;
    try {
      [input, key] = [await readInput(route, request), readKey(request)];
    } catch (error) {
      await admit(context, route, request);
      throw error;
    }
    return transactInTurn(context, input, async (tx) => {
      const admitted = admit(tx, route, request);
      const locked = Promise.withResolvers<() => Promise<unknown>>();
      const run = async (): Promise<unknown> => {
        const [, finish] = await Promise.all([admitted, locked.promise]);
        return route.data.encode(await finish());
      };
      // The key is the first of the locks.
      const done = key === undefined ? run() : runOnce(tx, { memberId, key, route: name, input }, run);
      locked.resolve(staged.lock(tx, input, memberId));
      await Promise.allSettled([admitted, locked.promise, done]);
      await admitted;
      return done;
    });
  }

  const served: RouteOptions = {
    method: route.method,
    url: route.path,
    schema: { operationId: name },
    async handler(request, reply) {
      const data = await ('lock' in handler ? answerInStages(handler, request) : answer(handler, request));
      const beside = Object.entries(data ?? {}).filter(([field]) => route.beside?.includes(field));
      return reply
        .header('cache-control', 'no-store')
        .send({ status: 200, data, message: route.message, ...Object.fromEntries(beside) });
    },
  };
  if (route.upload) serveUpload(app, route.upload, served);
  else app.route(served);
}
