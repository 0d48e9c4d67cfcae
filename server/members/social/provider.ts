import type { JWTPayload, JWTVerifyGetKey } from 'jose';
import type { SocialClient } from '#shared/contract/social.ts';

/** An OpenID provider, real or simulated. */
export interface Provider {
  /** Null if it is simulated. */
  readonly client: SocialClient | null;
  readonly audience: string;
  readonly algorithm: string;
  readonly keys: JWTVerifyGetKey;
  /** The issuer under which a token's identity is kept, or undefined if the token names another. */
  issuerOf(claims: JWTPayload): string | undefined;
}
