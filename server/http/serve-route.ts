import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';
import { idempotencyKey } from '#shared/contract/operations.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes, type RouteName } from '#shared/contract/routes.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidInput } from '#shared/rules/messages.ts';
import { toLanguage } from '#shared/text.ts';
import { mustChangePassword } from '../accounts/members.ts';
import { authenticate, type Authenticated } from '../accounts/sessions.ts';
import { handlers } from '../handlers.ts';
import { runOnce } from '../operations/idempotency.ts';
import { surroundings } from '../payments/surroundings.ts';
import { transact, type Context } from '../platform/context.ts';
import type { Caller } from './handler.ts';
import { bearerToken } from './secret.ts';
import { readUpload, serveUpload } from './upload.ts';

const keyHeader = z.object({ 'idempotency-key': idempotencyKey.optional() });

function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal(invalidInput(parsed.error.issues));
  return parsed.data;
}

export async function admit(
  context: Context,
  route: Pick<Route, 'access' | 'method'>,
  request: FastifyRequest,
): Promise<Partial<Authenticated>> {
  const token = bearerToken(request);
  // A stale token must not stand in the way of signing in, refreshing or signing out.
  if (route.access === 'public' && (token === undefined || route.method !== 'GET')) return {};
  if (token === undefined) throw new Refusal('token_unknown');
  const authenticated = await authenticate(context, token);
  if (route.access === 'verified' && authenticated.member.email_verified_at === null)
    throw new Refusal('email_unverified');
  if (route.access === 'verified' && mustChangePassword(authenticated.member))
    throw new Refusal('password_change_required');
  return authenticated;
}

/** Serves one route of the contract: access, then validation, then its handler, at most once for each key. */
export function serveRoute(app: FastifyInstance, context: Context, name: RouteName): void {
  const route: Route = routes[name];
  const handle = handlers[name] as (context: Context, input: object, caller: Caller) => Promise<unknown>;

  async function answer(request: FastifyRequest): Promise<unknown> {
    const caller: Caller = {
      ...(await admit(context, route, request)),
      language: toLanguage(request.headers['accept-language']),
      address: request.ip,
      baseUrl: (context.config.env.PUBLIC_URL ?? `${request.protocol}://${request.host}`).replace(
        /\/*$/,
        '/',
      ),
    };
    const body = route.upload ? await readUpload(request, route.upload) : request.body;
    const input = {
      ...parse(route.input, route.method === 'GET' ? request.query : (body ?? {})),
      ...(route.params && parse(route.params, request.params)),
    };
    const run = async (within: Context): Promise<unknown> =>
      route.data.encode(await handle(within, input, caller));
    if (!route.idempotent) return run(context);
    const key = parse(keyHeader, request.headers)['idempotency-key'];
    const memberId = caller.member?.id;
    const commit = (): Promise<unknown> =>
      transact(context, (tx) =>
        key === undefined || memberId === undefined
          ? run(tx)
          : runOnce(tx, { memberId, key, route: name, input }, () => run(tx)),
      );
    const surround = surroundings[name];
    return surround && memberId ? surround(context, { memberId, input, run: commit }) : commit();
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
