import { base64url, compactVerify, decodeJwt } from 'jose';
import { z } from 'zod';
import { wireText } from '../contract/wire.ts';
import { Refusal } from '../failures/failure.ts';

/** What one QR code can hold. */
export const MAX_CODE_LENGTH = 2900;

/** A code is this prefix, then a compact JWS (RFC 7515). */
export const CODE_PREFIX = 'CIMAISE1.';
const JWS_HEADER = base64url.encode('{"alg":"EdDSA"}');

const statementFields = z.object({
  marketplace: z.string(),
  marketplaceName: z.string(),
  practice: z.boolean(),
  reference: z.string(),
  symbol: z.string(),
  title: wireText,
  artist: z.string(),
  holder: z.string(),
  purchaser: z.string(),
  parts: z.int().positive(),
  totalParts: z.int().positive(),
  /** The purchase's day, in UTC. */
  date: z.iso.date(),
  /** The SHA-256 of the JPEG that the certificate shows. */
  picture: z.string().nullable(),
});
export type Statement = z.output<typeof statementFields>;

/** Version 1 lists the values in this order, which never changes. */
const ORDER = statementFields.keyof().options;
const payload = z.object({ v: z.literal(1), s: z.array(z.unknown()) });

/** The one spelling of a statement, ready to be signed. A holder who is the purchaser is not repeated. */
export function signedText(statement: Statement): string {
  const { holder, ...fields } = statementFields.parse(statement);
  const values = { ...fields, holder: holder === fields.purchaser ? null : holder };
  return `${JWS_HEADER}.${base64url.encode(JSON.stringify({ v: 1, s: ORDER.map((field) => values[field]) }))}`;
}

/** The first code in a text, of any version; empty if there is none. */
export function findCode(text: string): string {
  return /CIMAISE\d{1,3}\.[\w.-]{0,4000}/.exec(text)?.[0] ?? '';
}

/** What a code says, without judging its signature. */
export function readCode(code: string): Statement {
  if (!code.startsWith(CODE_PREFIX))
    throw new Refusal(findCode(code) ? 'certificate_version' : 'not_a_certificate');
  try {
    const { s: values } = payload.parse(decodeJwt(code.slice(CODE_PREFIX.length)));
    const fields = Object.fromEntries(ORDER.map((field, at) => [field, values[at]]));
    return statementFields.parse({ ...fields, holder: fields.holder ?? fields.purchaser });
  } catch {
    throw new Refusal('certificate_altered');
  }
}

/** Returns the statement only if that marketplace signed it. `key` is its Ed25519 public key, in base64url. */
export async function verifyCode(code: string, marketplaceId: string, key: string): Promise<Statement> {
  const statement = readCode(code);
  if (statement.marketplace !== marketplaceId) throw new Refusal('certificate_foreign');
  const publicKey = { kty: 'OKP', crv: 'Ed25519', x: key };
  const genuine = await compactVerify(code.slice(CODE_PREFIX.length), publicKey, {
    algorithms: ['EdDSA'],
  }).then(
    // The last character of a signature has spare bits, which decoding ignores.
    () => /\.[\w-]{85}[AQgw]$/.test(code),
    () => false,
  );
  if (!genuine) throw new Refusal('certificate_altered');
  return statement;
}
