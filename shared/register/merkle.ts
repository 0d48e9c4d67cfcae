// The Merkle tree of RFC 6962, section 2.1. Sizes may pass 2^32, so nothing here shifts bits.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { HASH_BYTES, sameBytes } from './bytes.ts';

export type Hash = Uint8Array;

export interface Tree {
  readonly size: number;
  readonly root: Hash;
}

/** Gives the root of the 2^height leaves that start at leaf `index` × 2^height. */
export type NodeReader = (height: number, index: number) => Promise<Hash>;

/** The leaves from `start` up to, but not including, `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

export function leafHash(entry: Uint8Array): Hash {
  return sha256(concatBytes(Uint8Array.of(0), entry));
}

export function nodeHash(left: Hash, right: Hash): Hash {
  return sha256(concatBytes(Uint8Array.of(1), left, right));
}

/** The height of the tallest complete tree that has at most `size` leaves. */
function heightWithin(size: number): number {
  return size.toString(2).length - 1;
}

/** A span's left child has the largest power of two that leaves something on the right. */
function middleOf({ start, end }: Span): number {
  return start + 2 ** heightWithin(end - start - 1);
}

/** The root over hashes of one height, such as all the leaves. */
export function rootOfHashes(hashes: readonly Hash[]): Hash {
  if (hashes.length <= 1) return hashes[0] ?? sha256(new Uint8Array());
  const middle = middleOf({ start: 0, end: hashes.length });
  return nodeHash(rootOfHashes(hashes.slice(0, middle)), rootOfHashes(hashes.slice(middle)));
}

async function rootOfSpan({ start, end }: Span, read: NodeReader): Promise<Hash> {
  const height = heightWithin(end - start);
  if (end - start === 2 ** height) return read(height, start / 2 ** height);
  const middle = middleOf({ start, end });
  return nodeHash(
    await rootOfSpan({ start, end: middle }, read),
    await rootOfSpan({ start: middle, end }, read),
  );
}

/** The root of the first `size` leaves. */
export async function rootOf(size: number, read: NodeReader): Promise<Hash> {
  return size === 0 ? rootOfHashes([]) : rootOfSpan({ start: 0, end: size }, read);
}

/** Walks from the root towards a leaf, until `arrived`. Gives that node and the siblings above it, lowest first. */
function descend(size: number, leaf: number, arrived: (node: Span) => boolean): [Span, Span[]] {
  const siblings: Span[] = [];
  let node = { start: 0, end: size };
  while (!arrived(node)) {
    const middle = middleOf(node);
    const left = { start: node.start, end: middle };
    const right = { start: middle, end: node.end };
    siblings.unshift(leaf < middle ? right : left);
    node = leaf < middle ? left : right;
  }
  return [node, siblings];
}

function isLeafOf(index: number, size: number): boolean {
  return Number.isSafeInteger(index) && Number.isSafeInteger(size) && index >= 0 && index < size;
}

/** The nodes whose hashes make an inclusion proof. */
function inclusionPath(index: number, size: number): Span[] {
  if (!isLeafOf(index, size)) throw new RangeError(`A tree of ${size} has no leaf ${index}`);
  return descend(size, index, ({ start, end }) => end - start === 1)[1];
}

/** The nodes whose hashes make a consistency proof. The old tree's root is left out: the verifier has it. */
function consistencyPath(oldSize: number, size: number): Span[] {
  if (!isLeafOf(oldSize - 1, size))
    throw new RangeError(`A tree of ${size} does not extend one of ${oldSize}`);
  const [last, siblings] = descend(size, oldSize - 1, ({ end }) => end === oldSize);
  return last.start === 0 ? siblings : [last, ...siblings];
}

export async function proveInclusion(index: number, size: number, read: NodeReader): Promise<Hash[]> {
  return Promise.all(inclusionPath(index, size).map((node) => rootOfSpan(node, read)));
}

/** `oldSize` is at least 1: every tree extends the empty one. */
export async function proveConsistency(oldSize: number, size: number, read: NodeReader): Promise<Hash[]> {
  return Promise.all(consistencyPath(oldSize, size).map((node) => rootOfSpan(node, read)));
}

function fits(hashes: readonly Hash[], count: number): boolean {
  return hashes.length === count && hashes.every((hash) => hash.length === HASH_BYTES);
}

export function verifyInclusion(leaf: Hash, index: number, tree: Tree, proof: readonly Hash[]): boolean {
  if (!isLeafOf(index, tree.size)) return false;
  const path = inclusionPath(index, tree.size);
  if (!fits([leaf, ...proof], path.length + 1)) return false;
  const isLeft = path.map(({ start }) => start < index);
  const root = proof.reduce(
    (below, hash, at) => (isLeft[at] ? nodeHash(hash, below) : nodeHash(below, hash)),
    leaf,
  );
  return sameBytes(root, tree.root);
}

/** Whether `tree` begins with the leaves of `old`. A proof from the empty tree means nothing, and is refused. */
export function verifyConsistency(old: Tree, tree: Tree, proof: readonly Hash[]): boolean {
  if (!isLeafOf(old.size - 1, tree.size)) return false;
  const path = consistencyPath(old.size, tree.size);
  if (!fits(proof, path.length)) return false;
  let [oldRoot, root] = [old.root, old.root];
  for (const [at, hash] of proof.entries()) {
    const end = path[at]?.end ?? 0;
    if (end === old.size) [oldRoot, root] = [hash, hash];
    else if (end < old.size) [oldRoot, root] = [nodeHash(hash, oldRoot), nodeHash(hash, root)];
    else root = nodeHash(root, hash);
  }
  return sameBytes(oldRoot, old.root) && sameBytes(root, tree.root);
}
