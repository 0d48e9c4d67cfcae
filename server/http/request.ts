import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { idempotencyKey } from '#shared/contract/operations.ts';
import type { Route } from '#shared/contract/route.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidInput } from '#shared/rules/messages.ts';
import { mustChangePassword } from '../accounts/members.ts';
import { authenticate, type Authenticated } from '../accounts/sessions.ts';
import type { Context } from '../platform/context.ts';
import { bearerToken } from './secret.ts';
import { readUpload } from './upload.ts';

const keyHeader = z.object({ 'idempotency-key': idempotencyKey.optional() });

function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal(invalidInput(parsed.error.issues));
  return parsed.data;
}

export function requireToken(request: FastifyRequest): string {
  const token = bearerToken(request);
  if (token === undefined) throw new Refusal('token_unknown');
  return token;
}

export async function admit(
  context: Context,
  route: Pick<Route, 'access' | 'method'>,
  request: FastifyRequest,
): Promise<Partial<Authenticated>> {
  const token = bearerToken(request);
  // A stale token must not stand in the way of signing in, refreshing or signing out.
  if (route.access === 'public' && (token === undefined || route.method !== 'GET')) return {};
  const authenticated = await authenticate(context, requireToken(request));
  if (route.access === 'verified' && authenticated.member.email_verified_at === null)
    throw new Refusal('email_unverified');
  if (route.access === 'verified' && mustChangePassword(authenticated.member))
    throw new Refusal('password_change_required');
  return authenticated;
}

export async function readInput(route: Route, request: FastifyRequest): Promise<object> {
  const body = route.upload ? await readUpload(request, route.upload) : request.body;
  return {
    ...parse(route.input, route.method === 'GET' ? request.query : (body ?? {})),
    ...(route.params && parse(route.params, request.params)),
  };
}

export function readKey(request: FastifyRequest): string | undefined {
  return parse(keyHeader, request.headers)['idempotency-key'];
}
