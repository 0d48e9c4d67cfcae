// c2sp.org/tlog-checkpoint, and how a marketplace names its key and its logs.
import { hashFromBase64, malformed, parseCount, toBase64 } from './bytes.ts';
import type { Tree } from './merkle.ts';
import { openNote, parseKey, type Signer } from './note.ts';

export interface Checkpoint extends Tree {
  /** Names the log. */
  readonly origin: string;
}

/** A marketplace has one key for life, whatever its address and however often it is restored. */
export function keyName(marketplaceId: string): string {
  return `cimaise/${marketplaceId}`;
}

/** `nonce` is 16 random hexadecimal digits, so two restores of one backup never sign under the same origin. */
export function logOrigin(marketplaceId: string, startedAt: number, nonce: string): string {
  return `${keyName(marketplaceId)}/${startedAt}-${nonce}`;
}

/** `startedAt` is in milliseconds since 1970. */
export function parseOrigin(origin: string): { marketplaceId: string; startedAt: number } {
  const [, marketplaceId = '', startedAt = ''] =
    /^cimaise\/([\da-f]{24})\/(\d{1,15})-[\da-f]{16}$/.exec(origin) ?? malformed('origin');
  return { marketplaceId, startedAt: parseCount(startedAt) };
}

/** Refuses a log of another marketplace than the key's. */
export function requireLogOf(key: string, origin: string): void {
  if (keyName(parseOrigin(origin).marketplaceId) !== parseKey(key).name) malformed('origin');
}

export function signCheckpoint({ origin, size, root }: Checkpoint, signer: Signer): string {
  requireLogOf(signer.key, origin);
  return signer.sign(`${origin}\n${size}\n${toBase64(root)}\n`);
}

/** Many proofs in a row end in one checkpoint, whose signature is their whole cost. */
let lastOpened: { note: string; key: string; text: string } | undefined;

export function openCheckpoint(note: string, key: string): Checkpoint {
  if (lastOpened?.note !== note || lastOpened.key !== key)
    lastOpened = { note, key, text: openNote(note, key) };
  const [origin = '', size = '', root = ''] = lastOpened.text.split('\n');
  requireLogOf(key, origin);
  return { origin, size: parseCount(size), root: hashFromBase64(root) };
}
