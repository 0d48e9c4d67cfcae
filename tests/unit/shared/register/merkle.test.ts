import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  leafHash,
  proveConsistency,
  proveInclusion,
  rootOf,
  rootOfHashes,
  verifyConsistency,
  verifyInclusion,
} from '#shared/register/merkle.ts';
import { formatBundle, parseTilePath, tileAt, tilePath, tileReader } from '#shared/register/tiles.ts';
import { sampleData } from '#tests/support/folders.ts';
import { tileOf } from '#tests/support/register-log.ts';

const bytes = (base64) => Buffer.from(base64 ?? '', 'base64');
const hashes = (proof) => (proof ?? []).map(bytes);

test.for([
  [
    'inclusion',
    ({ leafHash: leaf, leafIdx, treeSize, root, proof }) =>
      verifyInclusion(bytes(leaf), leafIdx, { size: treeSize, root: bytes(root) }, hashes(proof)),
  ],
  [
    'consistency',
    ({ size1, root1, size2, root2, proof }) =>
      verifyConsistency(
        { size: size1, root: bytes(root1) },
        { size: size2, root: bytes(root2) },
        hashes(proof),
      ),
  ],
] as const)('each published case of %s gets its verdict', ([name, verify], { skip }) => {
  const path = sampleData(`merkle/${name}.json`);
  if (!path) return skip('the published cases are absent');
  const cases = JSON.parse(readFileSync(path, 'utf8'));
  expect(cases).toHaveLength(98);
  expect(cases.filter((one) => verify(one) === one.wantErr).map((one) => one.name)).toEqual([]);
});

const leaves = Array.from({ length: 600 }, (_, at) => leafHash(Buffer.from(String(at))));
const treeOf = (size) => ({ size, root: rootOfHashes(leaves.slice(0, size)) });
const readerOf = (size) => tileReader(size, async (tile) => tileOf(leaves, tile));
const flipped = (proof, at) =>
  proof.map((hash, i) => (i === at % proof.length ? hash.with(0, hash[0] ^ 1) : hash));
const sizes = fc.oneof(fc.integer({ min: 1, max: 600 }), fc.constantFrom(1, 2, 255, 256, 257, 512, 513));

test('a proof made from tiles holds for its own leaf and place, and for nothing else', async () => {
  await fc.assert(
    fc.asyncProperty(sizes, fc.nat(), fc.nat(), async (size, drawn, at) => {
      const [index, tree] = [drawn % size, treeOf(size)];
      const proof = await proveInclusion(index, size, readerOf(size));
      expect(verifyInclusion(leaves[index], index, tree, proof)).toBe(true);
      expect(verifyInclusion(leaves[(index + 1) % 600], index, tree, proof)).toBe(false);
      expect(verifyInclusion(leaves[index], index + 1, tree, proof)).toBe(false);
      expect(verifyInclusion(leaves[index], index, tree, [...proof, tree.root])).toBe(false);
      expect(verifyInclusion(leaves[index], index, tree, flipped(proof, at))).toBe(size === 1);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a tree extends each of its beginnings, and none in which a leaf differs', async () => {
  await fc.assert(
    fc.asyncProperty(sizes, sizes, fc.nat(), async (one, other, at) => {
      const [old, tree] = [treeOf(Math.min(one, other)), treeOf(Math.max(one, other))];
      const read = readerOf(tree.size);
      const proof = await proveConsistency(old.size, tree.size, read);
      const changed = { ...old, root: rootOfHashes(flipped(leaves.slice(0, old.size), at)) };
      expect(await rootOf(old.size, read)).toEqual(old.root);
      expect(verifyConsistency(old, tree, proof)).toBe(true);
      expect(verifyConsistency(changed, tree, proof)).toBe(false);
      expect(verifyConsistency(old, tree, flipped(proof, at))).toBe(one === other);
      expect(verifyConsistency(tree, old, proof)).toBe(one === other);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test.each([
  [1e3, 2],
  [1e6, 3],
  [1e12, 5],
])(
  'a log of %d entries proves a day’s growth from about two tiles on each of %d levels',
  async (size, levels) => {
    // When all leaves are alike, so are all the nodes of one height.
    const nodes = [leaves[0]];
    for (let height = 0; height < 40; height++)
      nodes.push(createHash('sha256').update('\x01').update(nodes[height]).update(nodes[height]).digest());
    let loaded = 0;
    const read = tileReader(size, async ({ level, width }) => {
      loaded++;
      return Buffer.concat(Array(width).fill(nodes[level * 8]));
    });
    const [old, tree] = await Promise.all(
      [size - 777, size].map(async (n) => ({ size: n, root: await rootOf(n, read) })),
    );
    expect(verifyConsistency(old, tree, await proveConsistency(old.size, size, read))).toBe(true);
    // The tile just after the old tree's last one may be read too.
    expect(loaded).toBeLessThanOrEqual(2 * levels + 1);
  },
);

test('tiles have the widths and paths of the specification', () => {
  const paths = [tileAt(0, 272, 70_000), tileAt(0, 273, 70_000), tileAt(1, 1, 70_000), tileAt(2, 0, 70_000)];
  expect(paths.map(tilePath)).toEqual([
    'tile/0/272',
    'tile/0/273.p/112',
    'tile/1/001.p/17',
    'tile/2/000.p/1',
  ]);
  expect(tileAt(0, 274, 70_000).width).toBe(0);
  expect(parseTilePath('tile/entries/x001/x234/067')).toEqual({
    level: 'entries',
    index: 1_234_067,
    width: 256,
  });
});

test.each([
  '0/1',
  '0/x000/001',
  '00/001',
  '0/001.p/0',
  '0/001.p/256',
  '0/001.p/999',
  '0/001.p/01',
  '0/../001',
])('tile/%s is no tile', (path) => expect(parseTilePath(`tile/${path}`)).toBeUndefined());

test('a tile of the wrong length is refused', async () => {
  const read = tileReader(3, async () => new Uint8Array(64));
  await expect(rootOf(3, read)).rejects.toMatchObject({ flaw: 'malformed' });
});

test('a bundle gives each entry after its length in bytes, and refuses one too long for that', () => {
  expect([...formatBundle(['é', ''])]).toEqual([0, 2, 0xc3, 0xa9, 0, 0]);
  expect([...formatBundle(['x'.repeat(300)]).subarray(0, 3)]).toEqual([1, 44, 120]);
  expect(() => formatBundle(['x'.repeat(0x1_00_00)])).toThrow('Malformed');
});
