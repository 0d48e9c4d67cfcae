import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { sign, type Context } from './context.ts';

/** What precedes the 32 bytes of an Ed25519 seed in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const KEY_BYTES = 32;

/** An Ed25519 key derived from the database's own secret, so every node and every restored backup has the same. */
export function signingKey(context: Pick<Context, 'secret'>, purpose: string): KeyObject {
  const seed = Buffer.from(sign(context, purpose), 'base64url');
  return createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });
}

export function publicBytesOf(key: KeyObject): Buffer {
  return createPublicKey(key).export({ format: 'der', type: 'spki' }).subarray(-KEY_BYTES);
}
