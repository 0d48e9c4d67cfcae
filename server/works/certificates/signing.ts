import { createPrivateKey, createPublicKey, sign as signBytes, type KeyObject } from 'node:crypto';
import { sign, type Context } from '#server/platform/context.ts';
import { CODE_PREFIX, MAX_CODE_LENGTH, signedText, type Statement } from '#shared/certificates/statement.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { inEachLanguage } from '#shared/text.ts';

/** What precedes the 32 bytes of an Ed25519 seed in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const KEY_BYTES = 32;
const CLIPS = [200, 100, 50, 20];

/** Derived from the database's own secret, so every node and every restored backup has the same key. */
function privateKey(context: Context): KeyObject {
  const seed = Buffer.from(sign(context, 'certificate key'), 'base64url');
  return createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });
}

export function certificateKey(context: Context): string {
  const encoded = createPublicKey(privateKey(context)).export({ format: 'der', type: 'spki' });
  return encoded.subarray(-KEY_BYTES).toString('base64url');
}

function clipped(statement: Statement, length: number): Statement {
  const clip = (text: string): string =>
    text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, '')}…` : text;
  return {
    ...statement,
    title: inEachLanguage((language) => clip(statement.title[language])),
    artist: clip(statement.artist),
    marketplaceName: clip(statement.marketplaceName),
  };
}

/** If a QR code cannot hold it all, the catalogue's texts give way: the holder and the purchaser never do. */
export function signStatement(context: Context, statement: Statement): string {
  for (const length of [Infinity, ...CLIPS]) {
    const text = signedText(clipped(statement, length));
    const code = `${CODE_PREFIX}${text}.${signBytes(null, Buffer.from(text), privateKey(context)).toString('base64url')}`;
    if (code.length <= MAX_CODE_LENGTH) return code;
  }
  throw new Refusal('certificate_names_too_long');
}
