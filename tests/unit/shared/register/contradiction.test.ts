import { bytesToHex } from '@noble/hashes/utils.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashText } from '#shared/register/bytes.ts';
import { contradiction, pairFile } from '#shared/register/contradiction.ts';
import { prefixOf } from '#shared/register/piece.ts';
import { formatList, holderId, lineHash } from '#shared/register/seal.ts';
import { extracts, heads, statements } from '#shared/register/statement.ts';
import { DAY_MS } from '#shared/time.ts';
import { memoryLog, signerOf, voteEntries } from '#tests/support/register-log.ts';

const { key, signer, origin } = memoryLog();
const [painting, salt] = ['p', 'c'.repeat(32)];
const [ada, ben] = ['ada', 'ben'].map((name) => ({ name, email: `${name}@example.com`, salt }));

/** The verdict that a stranger gets from the saved file, which is the same in either order. */
function judge(one, other) {
  const verdict = contradiction(pairFile.parse(pairFile.format([one, other])));
  expect(contradiction([other, one])).toEqual(verdict);
  return verdict;
}

const checkpointOf = (log) => ({ type: 'checkpoint', key: log.key, note: log.checkpoint });
const entryOf = async (log, index) => ({ type: 'entry', key, ...(await log.prove(index)) });

/** Seal 2, in which Ada has a line of these parts, as a `list` and as an `entry`. */
async function sealOf(parts, { issuer = 100 - parts, total = 100, before = [] } = {}) {
  const hash = lineHash({ painting, seal: 2, holder: holderId(ada), salt });
  const list = formatList({ issuer, retired: 0, lines: parts > 0 ? [{ hash, parts }] : [] });
  const log = memoryLog([
    ...before,
    { kind: 'seal', at: 0, painting, number: 2, total, hash: hashText(list) },
  ]);
  const entry = await entryOf(log, before.length);
  return { entry, list: { ...entry, type: 'list', list } };
}

function extractOf(opening, { holder = ada, records = [], log = origin } = {}) {
  const value = {
    log,
    painting,
    holder: holderId(holder),
    opening: { seal: 2, row: 5, salt, ...opening },
    records,
  };
  return { type: 'extract', key, note: extracts.sign(value, signer) };
}

function statementOf({ parts, row = 5, seal = 1, rows = row, at = 0, holder = ada }) {
  const work = { painting, symbol: 'P', title: { en: 'A\n"é"', fr: '\u0007' }, artist: '', total: 100 };
  const value = {
    log: origin,
    at,
    year: null,
    operator: {
      name: 'M',
      legalName: 'M SAS',
      address: '1 rue\nParis',
      practice: false,
      certificateKey: 'k',
    },
    holder,
    rows,
    cash: { cents: -1, currency: 'EUR' },
    holdings: parts > 0 ? [{ ...work, parts, row, seal }] : [],
  };
  return { type: 'statement', key, note: statements.sign(value, signer) };
}

test('a painting that adds up to more than its parts, whichever total the entry gives', async () => {
  const verdict = { kind: 'wrong_total', painting, seal: 2, total: 100, sum: 120 };
  const hidden = await sealOf(30, { issuer: 90 });
  expect(judge(hidden.list, hidden.entry)).toEqual(verdict);
  const declared = await sealOf(30, { issuer: 90, total: 120 });
  expect(judge(declared.list, statementOf({ parts: 30 }))).toEqual(verdict);
  const beforeItsSale = await sealOf(0, { issuer: 120, total: 120 });
  expect(judge(beforeItsSale.list, statementOf({ parts: 30 }))).toBeUndefined();
});

test.each([0, 29])('a line of %d parts for 30, whether or not the extract admits it', async (sealed) => {
  const verdict = { kind: 'wrong_line', painting, seal: 2, owned: 30, sealed };
  expect(judge(extractOf({ parts: 30 }), (await sealOf(sealed)).list)).toEqual(verdict);
  expect(judge(extractOf({ parts: sealed }), statementOf({ parts: 30, rows: 8 }))).toEqual(verdict);
  // The seal came after the statement, yet claims to stop short of its rows.
  expect(judge(extractOf({ parts: sealed, row: 4 }), statementOf({ parts: 30 }))).toEqual(verdict);
});

test('one line cannot be shown to two members, and one member’s extract is not held against another', async () => {
  const { list } = await sealOf(30);
  expect(judge(extractOf({ parts: 30 }), list)).toBeUndefined();
  expect(judge(extractOf({ parts: 30 }, { holder: ben }), list)).toMatchObject({
    kind: 'wrong_line',
    sealed: 0,
  });
  expect(judge(extractOf({ parts: 30 }), statementOf({ parts: 7, holder: ben }))).toBeUndefined();
});

test('no true statement contradicts a true seal, whenever each was made', async () => {
  const histories = fc.array(fc.constantFrom(0, 0, 1, 2, 3, null, null), { minLength: 1, maxLength: 8 });
  await fc.assert(
    // Each row leaves the member with that many parts, or does not concern the painting.
    fc.property(histories, fc.nat(), fc.nat(), fc.nat(), async (history, ...drawn) => {
      const [sealedAt, signedAt, asked] = drawn.map((n) => n % (history.length + 1));
      const after = (rows) => {
        const row = history.slice(0, rows).findLastIndex((parts) => parts !== null) + 1;
        return { row, parts: history[row - 1] ?? 0 };
      };
      const rows = Math.min(asked, signedAt);
      const statement = statementOf({ ...after(rows), rows, seal: signedAt > sealedAt ? 2 : 1 });
      expect(contradiction([extractOf(after(sealedAt)), statement])).toBeUndefined();
    }),
    { seed: 4, numRuns: 100 },
  );
});

test('a past entry changed, or two members shown different histories', async () => {
  const entries = voteEntries(9);
  const kept = memoryLog(entries.slice(0, 6));
  const grown = memoryLog(entries);
  const forked = memoryLog(entries.with(2, { ...entries[2], at: 99 }));
  const prefix = (log, read = log.read) => prefixOf(log.checkpoint, key, 6, read);
  expect(judge(checkpointOf(kept), await prefix(grown))).toBeUndefined();
  expect(judge(checkpointOf(kept), await prefix(forked))).toEqual({ kind: 'two_histories', size: 6 });
  expect(judge(checkpointOf(grown), checkpointOf(forked))).toEqual({ kind: 'two_histories', size: 9 });
  expect(judge(await entryOf(kept, 2), await entryOf(forked, 2))).toEqual({ kind: 'two_histories', size: 3 });
  expect(judge(await entryOf(kept, 2), await entryOf(grown, 2))).toBeUndefined();

  const framed = await prefix(grown, forked.read);
  expect(() => judge(checkpointOf(kept), framed)).toThrow('not those of the checkpoint');
});

test('a log cut short, which an old answer cannot be made to show', () => {
  const [old, kept] = [4, 6].map((size) => memoryLog(voteEntries(size)));
  const headOf = (size, { root }) => ({
    type: 'head',
    key,
    note: heads.sign({ log: origin, size, seen: bytesToHex(root) }, signer),
  });
  expect(judge(checkpointOf(kept), headOf(4, kept))).toEqual({ kind: 'log_cut', was: 6, now: 4 });
  expect(judge(checkpointOf(kept), headOf(6, kept))).toBeUndefined();
  expect(judge(checkpointOf(kept), headOf(4, old))).toBeUndefined();
  expect(judge(checkpointOf(kept), checkpointOf(old))).toBeUndefined();
});

test('another key', () => {
  const other = memoryLog([], { signer: signerOf(2) });
  expect(judge(checkpointOf(memoryLog()), checkpointOf(other))).toEqual({ kind: 'other_key' });
  expect(() => judge(checkpointOf(memoryLog()), { ...checkpointOf(other), key })).toThrow('did not sign');
});

test.each(['title_deed', 'terms'])('a %s swapped with no new entry', async (kind) => {
  const [logged, swapped] = ['a', 'b'].map((digit) => digit.repeat(64));
  const entry = await entryOf(memoryLog([{ kind, at: 0, painting, number: 1, hash: logged }]), 0);
  const showing = (number, hash) => extractOf({ parts: 1 }, { records: [{ kind, number, hash }] });
  expect(judge(showing(1, swapped), entry)).toEqual({ kind: 'record_swapped', painting, record: kind });
  expect(judge(showing(1, logged), entry)).toBeUndefined();
  expect(judge(showing(2, swapped), entry)).toBeUndefined();
});

test('two seals under one number', async () => {
  const [one, other] = [await sealOf(30), await sealOf(40, { before: voteEntries(1) })];
  expect(judge(one.entry, other.entry)).toEqual({ kind: 'two_entries', painting, entry: 'seal', number: 2 });
});

test('a list that the entry does not name accuses nobody', async () => {
  const { list, entry } = await sealOf(30);
  const forged = { ...list, list: list.list.replace('issuer 70', 'issuer 90') };
  expect(() => judge(forged, entry)).toThrow('not the list of seal 2');
});

test('a restore contradicts nothing, unless the old log goes on', () => {
  const old = memoryLog(voteEntries(1));
  const restore = { kind: 'restore', at: DAY_MS, origin, size: 1, root: bytesToHex(old.root) };
  const restored = memoryLog([restore], { startedAt: DAY_MS });
  expect(judge(checkpointOf(old), checkpointOf(restored))).toBeUndefined();
  expect(
    judge(statementOf({ parts: 30 }), extractOf({ parts: 0 }, { log: restored.origin })),
  ).toBeUndefined();
  expect(judge(statementOf({ parts: 30, at: 3 * DAY_MS }), checkpointOf(restored))).toEqual({
    kind: 'two_logs',
  });
});
