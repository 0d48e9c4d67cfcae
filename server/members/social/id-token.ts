import { errors, jwtVerify, type JWTPayload } from 'jose';
import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { SocialProvider } from '#shared/contract/social.ts';
import { Refusal } from '#shared/failures/failure.ts';
import * as field from '#shared/rules/fields.ts';
import { providerNamed } from './providers.ts';

const CLOCK_TOLERANCE_S = 60;
const essentials = z.object({ sub: z.string().regex(/^[ -~]{1,255}$/), nonce: z.string() });

/** What a verified ID token says. A name that is absent, or that our rules refuse, is empty. */
export interface Identity {
  readonly issuer: string;
  readonly subject: string;
  readonly nonce: string;
  readonly email: string | undefined;
  /** The provider answers for the address being this person's. */
  readonly vouched: boolean;
  readonly first_name: string;
  readonly last_name: string;
}

/** Microsoft never does: a tenant's administrator can give a user anyone's address. */
function vouches(name: SocialProvider, email: string | undefined, claims: JWTPayload): boolean {
  if (name !== 'google' || email === undefined || claims.email_verified === false) return false;
  return email.endsWith('@gmail.com') || (claims.email_verified === true && Boolean(claims.hd));
}

function namesIn(claims: JWTPayload): Pick<Identity, 'first_name' | 'last_name'> {
  const usable = (value: unknown): string | undefined => field.personName.safeParse(value).data;
  const [first = '', ...rest] = usable(claims.name)?.split(' ') ?? [];
  return {
    first_name: usable(claims.given_name) ?? first,
    last_name: usable(claims.family_name) ?? rest.join(' '),
  };
}

/** Checks the signature, issuer, audience and expiry. The nonce is the caller's to spend. */
export async function verifyIdToken(
  context: Context,
  name: SocialProvider,
  token: string,
): Promise<Identity> {
  const provider = await providerNamed(context, name);
  const { payload: claims } = await jwtVerify(token, provider.keys, {
    algorithms: [provider.algorithm],
    audience: provider.audience,
    requiredClaims: ['exp'],
    currentDate: new Date(context.clock.now()),
    clockTolerance: CLOCK_TOLERANCE_S,
  }).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(error instanceof errors.JWTExpired ? 'social_token_expired' : 'social_failed');
  });
  const issuer = provider.issuerOf(claims);
  const { data } = essentials.safeParse(claims);
  const forUsAlone = [claims.aud].flat().length === 1;
  if (issuer === undefined || !data || !forUsAlone) throw new Refusal('social_failed');
  const email = field.email.safeParse(claims.email ?? claims.preferred_username).data;
  return {
    issuer,
    subject: data.sub,
    nonce: data.nonce,
    email,
    vouched: vouches(name, email, claims),
    ...namesIn(claims),
  };
}
