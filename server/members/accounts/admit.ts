import type { FastifyRequest } from 'fastify';
import type { Context } from '#server/platform/context.ts';
import { bearerToken } from '#server/platform/http/secret.ts';
import type { Route } from '#shared/contract/route.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { mustChangePassword } from './members.ts';
import { authenticate, type Authenticated } from './sessions.ts';

/** Finds who is calling, and refuses them if the route asks for more than they have. */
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
