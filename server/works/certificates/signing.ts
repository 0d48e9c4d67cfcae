import { sign as signBytes, type KeyObject } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';
import { publicBytesOf, signingKey } from '#server/platform/signing-key.ts';
import { CODE_PREFIX, MAX_CODE_LENGTH, signedText, type Statement } from '#shared/certificates/statement.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { inEachLanguage } from '#shared/text.ts';

const CLIPS = [200, 100, 50, 20];

const privateKey = (context: Context): KeyObject => signingKey(context, 'certificate key');

export function certificateKey(context: Context): string {
  return publicBytesOf(privateKey(context)).toString('base64url');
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
