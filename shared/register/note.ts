// c2sp.org/signed-note, with Ed25519.
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64, hashText, malformed, RegisterError, sameBytes, toBase64 } from './bytes.ts';

const ED25519 = 1;
const PUBLIC_KEY_BYTES = 32;
const SIGNATURE_BYTES = 64;
const KEY_ID_BYTES = 4;
const MAX_SIGNATURES = 16;
const MAX_NOTE_LENGTH = 4_000_000;

export interface Signer {
  readonly name: string;
  /** The verifier key, as `GET /marketplace` gives it and as every function here takes it. */
  readonly key: string;
  /** The note: the text, an empty line, and the signature's line. */
  sign(text: string): string;
}

function keyId(name: string, publicKey: Uint8Array): Uint8Array {
  return sha256(concatBytes(utf8ToBytes(`${name}\n`), Uint8Array.of(ED25519), publicKey)).slice(
    0,
    KEY_ID_BYTES,
  );
}

function formatKey(name: string, publicKey: Uint8Array): string {
  if (!/^[^\s+\p{Cc}]{1,200}$/u.test(name) || publicKey.length !== PUBLIC_KEY_BYTES) malformed('key');
  return `${name}+${bytesToHex(keyId(name, publicKey))}+${toBase64(concatBytes(Uint8Array.of(ED25519), publicKey))}`;
}

export function parseKey(key: string): { name: string; publicKey: Uint8Array } {
  const [, name = '', encoded = ''] = /^([^+]+)\+[\da-f]{8}\+(.{44})$/.exec(key) ?? malformed('key');
  const publicKey = fromBase64(encoded).subarray(1);
  return formatKey(name, publicKey) === key ? { name, publicKey } : malformed('key');
}

/** For people to compare: the first half of the SHA-256 of the verifier key, in eight groups of four. */
export function fingerprint(key: string): string {
  parseKey(key);
  return hashText(key)
    .slice(0, 32)
    .toUpperCase()
    .replaceAll(/.{4}(?=.)/g, '$& ');
}

function isNoteText(text: string): boolean {
  // oxlint-disable-next-line no-control-regex -- the format forbids them
  const hasControl = /[\0-\t\v-\x1f]/.test(text);
  return text.length <= MAX_NOTE_LENGTH && text.endsWith('\n') && text.isWellFormed() && !hasControl;
}

/** Signs notes with an Ed25519 key whose secret half only `sign` holds. */
export function signerWith(
  name: string,
  publicKey: Uint8Array,
  sign: (message: Uint8Array) => Uint8Array,
): Signer {
  return {
    name,
    key: formatKey(name, publicKey),
    sign(text) {
      if (!isNoteText(text)) malformed('note');
      const signature = concatBytes(keyId(name, publicKey), sign(utf8ToBytes(text)));
      return `${text}\n— ${name} ${toBase64(signature)}\n`;
    },
  };
}

/** A note's text, if that key signed it. Other signatures, such as a witness's, are passed over. */
export function openNote(note: string, key: string): string {
  const { name, publicKey } = parseKey(key);
  const blank = note.lastIndexOf('\n\n');
  if (blank < 0 || !isNoteText(note)) malformed('note');
  const text = note.slice(0, blank + 1);
  const lines = note.slice(blank + 2, -1).split('\n');
  if (lines.length > MAX_SIGNATURES) malformed('note');

  const signatures = lines.flatMap((line) => {
    const [, signer, encoded = ''] = /^— ([^\s+]+) (\S+)$/.exec(line) ?? malformed('signature');
    const bytes = fromBase64(encoded);
    const isOurs = signer === name && sameBytes(bytes.subarray(0, KEY_ID_BYTES), keyId(name, publicKey));
    return isOurs ? [bytes.subarray(KEY_ID_BYTES)] : [];
  });
  const isValid = (signature: Uint8Array): boolean =>
    signature.length === SIGNATURE_BYTES &&
    ed25519.verify(signature, utf8ToBytes(text), publicKey, { zip215: false });
  if (signatures.length > 0 && signatures.every(isValid)) return text;
  throw new RegisterError('unsigned', `The key ${fingerprint(key)} did not sign this`);
}
