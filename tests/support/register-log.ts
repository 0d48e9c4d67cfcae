import { ed25519 } from '@noble/curves/ed25519.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { keyName, logOrigin, signCheckpoint } from '#shared/register/checkpoint.ts';
import { entryHash, formatEntry } from '#shared/register/entry.ts';
import { proveInclusion, rootOfHashes } from '#shared/register/merkle.ts';
import { signerWith } from '#shared/register/note.ts';
import { formatProof } from '#shared/register/proof.ts';
import { formatBundle, TILE_WIDTH, tileReader } from '#shared/register/tiles.ts';

const MARKETPLACE_ID = '0123456789abcdef01234567';

/** `seed` is the 32 secret bytes of an Ed25519 key. */
export const createSigner = (name, seed) =>
  signerWith(name, ed25519.getPublicKey(seed), (message) => ed25519.sign(message, seed));

export const signerOf = (seed) => createSigner(keyName(MARKETPLACE_ID), new Uint8Array(32).fill(seed));

/** A tile of hashes, computed from all the leaves. */
export function tileOf(leaves, { level, index, width }) {
  const span = TILE_WIDTH ** level;
  const starts = Array.from({ length: width }, (_, at) => (index * TILE_WIDTH + at) * span);
  return concatBytes(...starts.map((start) => rootOfHashes(leaves.slice(start, start + span))));
}

/** A log of these entries that signs whatever it is given. Two logs with the same `startedAt` have one origin. */
export function memoryLog(entries = [], { signer = signerOf(1), startedAt = 0 } = {}) {
  const { key } = signer;
  const texts = entries.map((entry) => formatEntry(entry));
  const leaves = texts.map((text) => entryHash(text));
  const tree = {
    origin: logOrigin(MARKETPLACE_ID, startedAt, '0'.repeat(16)),
    size: leaves.length,
    root: rootOfHashes(leaves),
  };
  const checkpoint = signCheckpoint(tree, signer);
  const tile = (wanted) =>
    wanted.level === 'entries'
      ? formatBundle(texts.slice(wanted.index * TILE_WIDTH).slice(0, wanted.width))
      : tileOf(leaves, wanted);
  const read = tileReader(tree.size, async (wanted) => tile(wanted));
  const prove = async (index) => ({
    entry: texts[index],
    proof: formatProof({ index, hashes: await proveInclusion(index, tree.size, read), checkpoint }),
  });
  return { ...tree, signer, key, checkpoint, tile, read, prove };
}

export const voteEntries = (count, painting = 'other') =>
  Array.from({ length: count }, (_, at) => ({
    kind: 'vote',
    at,
    painting,
    number: at + 1,
    hash: 'a'.repeat(64),
  }));
