import { sign } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';
import { publicBytesOf, signingKey } from '#server/platform/signing-key.ts';
import { keyName, parseOrigin } from '#shared/register/checkpoint.ts';
import { signerWith, type Signer } from '#shared/register/note.ts';
import type { Log } from './tables.ts';

/** The register's one key, for life. */
export function registerSigner(context: Pick<Context, 'secret'>, marketplaceId: string): Signer {
  const key = signingKey(context, 'register key');
  return signerWith(keyName(marketplaceId), publicBytesOf(key), (message) => sign(null, message, key));
}

export function signerOf(context: Pick<Context, 'secret'>, { origin }: Pick<Log, 'origin'>): Signer {
  return registerSigner(context, parseOrigin(origin).marketplaceId);
}
