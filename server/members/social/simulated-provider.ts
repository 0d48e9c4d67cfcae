import { SignJWT } from 'jose';
import { signToken, type Context } from '#server/platform/context.ts';
import type { RouteRequest } from '#shared/contract/route.ts';
import type { SocialProvider, socialRoutes } from '#shared/contract/social.ts';
import { MINUTE_MS } from '#shared/time.ts';
import type { Provider } from './provider.ts';

const AUDIENCE = 'practice';
const ALGORITHM = 'HS256';

/** No real provider has such an issuer, so a simulated identity never stands for a real one. */
const issuerName = (name: SocialProvider): string => `practice:${name}`;

function keyOf(context: Context, name: SocialProvider): Uint8Array {
  return Buffer.from(signToken(context, 'simulated provider', name), 'base64url');
}

export function simulatedProvider(context: Context, name: SocialProvider): Provider {
  return {
    client: null,
    audience: AUDIENCE,
    algorithm: ALGORITHM,
    keys: () => keyOf(context, name),
    issuerOf: ({ iss }) => (iss === issuerName(name) ? iss : undefined),
  };
}

/** Like the real ones, the simulated Google vouches for its own domains' addresses and Microsoft for none. */
export function simulatedToken(
  context: Context,
  {
    token_type,
    nonce,
    email,
    first_name,
    last_name,
  }: RouteRequest<(typeof socialRoutes)['social.practiceToken']>,
): Promise<string> {
  const vouching = token_type === 'google' && { email_verified: true, hd: email.split('@')[1] };
  return new SignJWT({ nonce, email, given_name: first_name, family_name: last_name, ...vouching })
    .setProtectedHeader({ alg: ALGORITHM })
    .setIssuer(issuerName(token_type))
    .setSubject(email)
    .setAudience(AUDIENCE)
    .setExpirationTime(new Date(context.clock.now() + 5 * MINUTE_MS))
    .sign(keyOf(context, token_type));
}
