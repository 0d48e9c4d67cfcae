import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';

export const HASH_BYTES = 32;

/**
 * - `malformed`: it is not in the format.
 * - `unsigned`: it has no valid signature by that key.
 * - `unproved`: its hashes do not lead to what was signed.
 */
export type Flaw = 'malformed' | 'unsigned' | 'unproved';

/** The only error that bad input raises in this folder. It accuses nobody: anyone can write bad input. */
export class RegisterError extends Error {
  readonly flaw: Flaw;

  constructor(flaw: Flaw, message: string) {
    super(message);
    this.flaw = flaw;
  }
}

export function malformed(what: string): never {
  throw new RegisterError('malformed', `Malformed ${what}`);
}

/** The SHA-256 of a text's UTF-8, in lower-case hexadecimal. */
export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function toBase64(bytes: Uint8Array): string {
  return base64.encode(bytes);
}

/** Accepts only the one padded spelling, so no character can change unnoticed. */
export function fromBase64(text: string): Uint8Array {
  try {
    return base64.decode(text);
  } catch {
    return malformed('base64');
  }
}

export function hashFromBase64(text: string): Uint8Array {
  const hash = fromBase64(text);
  return hash.length === HASH_BYTES ? hash : malformed('hash');
}

export function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}

/** Decimal digits, with no sign and no leading zero. */
export function parseCount(digits: string): number {
  const count = Number(digits);
  return /^(0|[1-9]\d*)$/.test(digits) && Number.isSafeInteger(count) ? count : malformed('number');
}
