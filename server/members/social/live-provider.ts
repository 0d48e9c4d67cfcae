import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import type { Config } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { providerMetadata, providerUrl, TENANT_MARK, type SocialProvider } from '#shared/contract/social.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { HOUR_MS, SECOND_MS } from '#shared/time.ts';
import type { Provider } from './provider.ts';

const TIMEOUT_MS = 8 * SECOND_MS;
const TENANT_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const discoveryDocument = providerMetadata.extend({ jwks_uri: providerUrl });

interface Registration {
  readonly issuer: string;
  readonly client_id: string;
  readonly client_secret?: string;
}

export function registrationOf({ env }: Config, name: SocialProvider): Registration | undefined {
  const { client_id, ...rest } =
    name === 'google'
      ? {
          issuer: env.GOOGLE_ISSUER,
          client_id: env.GOOGLE_CLIENT_ID,
          client_secret: env.GOOGLE_CLIENT_SECRET,
        }
      : { issuer: env.MICROSOFT_ISSUER, client_id: env.MICROSOFT_CLIENT_ID };
  // Google refuses a client without its secret; Microsoft, one with a secret.
  const usable = client_id && (name !== 'google' || env.GOOGLE_CLIENT_SECRET);
  return usable ? { client_id, ...rest } : undefined;
}

function issuerOf(name: SocialProvider, published: string, { iss, tid }: JWTPayload): string | undefined {
  // Google writes its issuer with or without the scheme.
  if (name === 'google')
    return [published, published.replace(/^\w+:\/\//, '')].includes(iss ?? '') ? published : undefined;
  if (!published.includes(TENANT_MARK)) return iss === published ? iss : undefined;
  const named = typeof tid === 'string' && TENANT_ID.test(tid) && iss === published.replace(TENANT_MARK, tid);
  return named ? iss : undefined;
}

/** Tells keys that could not be fetched from a token that none of them signed. */
function remoteKeys(url: string): JWTVerifyGetKey {
  const keys = createRemoteJWKSet(new URL(url), { timeoutDuration: TIMEOUT_MS });
  return (header, token) =>
    keys(header, token).catch((error: unknown) => {
      const noKey =
        error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys;
      throw noKey ? error : new Refusal('social_unreachable');
    });
}

async function discover(name: SocialProvider, { issuer, ...client }: Registration): Promise<Provider> {
  const document: unknown = await fetch(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, {
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  const parsed = discoveryDocument.safeParse(document);
  if (!parsed.success) throw new Refusal('social_unreachable');
  const { jwks_uri, ...provider } = parsed.data;
  return {
    client: { ...client, provider },
    audience: client.client_id,
    algorithm: 'RS256',
    keys: remoteKeys(jwks_uri),
    issuerOf: (claims) => issuerOf(name, provider.issuer, claims),
  };
}

/** Only a copy of what the providers publish, so nodes need not share it. */
const discovered = new WeakMap<
  Config,
  Partial<Record<SocialProvider, { provider: Provider; until: number }>>
>();

export async function liveProvider({ config, clock }: Context, name: SocialProvider): Promise<Provider> {
  const registration = registrationOf(config, name);
  if (!registration) throw new Refusal('social_unavailable');
  const known = discovered.get(config)?.[name];
  if (known && known.until > clock.now()) return known.provider;
  const provider = await discover(name, registration);
  discovered.set(config, { ...discovered.get(config), [name]: { provider, until: clock.now() + HOUR_MS } });
  return provider;
}
