import { createHash, createPublicKey, verify } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RegisterError } from '#shared/register/bytes.ts';
import { openCheckpoint } from '#shared/register/checkpoint.ts';
import { formatEntry, parseEntry, recordHash, termsFacts } from '#shared/register/entry.ts';
import { fingerprint, openNote, parseKey } from '#shared/register/note.ts';
import { openEntry } from '#shared/register/proof.ts';
import { formatList, holderId, lineHash, parseList } from '#shared/register/seal.ts';
import { extracts, heads } from '#shared/register/statement.ts';
import { memoryLog, signerOf, voteEntries } from '#tests/support/register-log.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const log = memoryLog(voteEntries(5));
const { key, signer } = log;
const [A, B, SALT] = ['a'.repeat(64), 'b'.repeat(64), 'c'.repeat(32)];

test('what is hashed is spelt as the manual says', () => {
  expect(holderId({ email: 'zoé@example.com', salt: SALT })).toBe(
    sha256(`cimaise holder v1\n["zoé@example.com","${SALT}"]\n`),
  );
  expect(lineHash({ painting: 'p', seal: 2, holder: A, salt: SALT })).toBe(
    sha256(`cimaise line v1\n["p",2,"${A}","${SALT}"]\n`),
  );
  const lines = [B, A].map((hash, at) => ({ hash, parts: at + 1 }));
  expect(formatList({ issuer: 7, retired: 0, lines })).toBe(
    `cimaise seal v1\nissuer 7\nretired 0\n${A} 2\n${B} 1\n`,
  );
  expect(formatEntry({ hash: A, total: 10, number: 2, painting: 'p', at: 5, kind: 'seal', email: 'x' })).toBe(
    `cimaise entry v1\n{"kind":"seal","at":5,"painting":"p","number":2,"total":10,"hash":"${A}"}\n`,
  );
  const [quorum, majority] = [1, 2].map((numerator) => ({ numerator, denominator: numerator + 1 }));
  expect(recordHash(termsFacts({ vote_days: 14, quorum, majority, contract: null }))).toBe(
    sha256('cimaise record v1\n{"contract":null,"majority":"2/3","quorum":"1/2","vote_days":14}\n'),
  );
  expect(fingerprint(key)).toBe(sha256(key).toUpperCase().match(/.{4}/g).slice(0, 8).join(' '));
});

test('OpenSSL accepts a note’s signature', () => {
  const [text, line] = log.checkpoint.split(/(?<=\n)\n/);
  const x = Buffer.from(parseKey(key).publicKey).toString('base64url');
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  const signature = Buffer.from(line.split(' ')[2], 'base64').subarray(4);
  expect(verify(null, Buffer.from(text), publicKey, signature)).toBe(true);
});

test('a note needs our key’s signature, and may bear others', () => {
  const theirs = signerOf(2).sign('Text\n\nmore\n');
  const both = `${theirs}${signer.sign('Text\n\nmore\n').split('\n').at(-2)}\n`;
  expect(openNote(both, key)).toBe('Text\n\nmore\n');
  expect(() => openNote(theirs, key)).toThrow(`The key ${fingerprint(key)} did not sign this`);
});

test('no character of an entry, its proof or the key can be changed, added or removed', async () => {
  const genuine = { ...(await log.prove(2)), key };
  expect(openEntry(genuine, key)).toMatchObject({ index: 2, entry: { number: 3 }, checkpoint: { size: 5 } });
  const characters = fc.constantFrom('', '0', '1', 'A', 'a', '+', '=', ' ', '\n', '\r', '\0', 'é', '\ud800');
  await fc.assert(
    fc.property(
      fc.constantFrom('entry', 'proof', 'key'),
      fc.nat(),
      characters,
      fc.nat(1),
      (field, n, put, cut) => {
        const at = n % genuine[field].length;
        const changed = {
          ...genuine,
          [field]: genuine[field].slice(0, at) + put + genuine[field].slice(at + cut),
        };
        if (changed[field] !== genuine[field])
          expect(() => openEntry(changed, changed.key)).toThrow(RegisterError);
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});

test('one kind of signed text never passes for another, or for another marketplace’s', () => {
  const head = heads.sign({ log: log.origin, size: 5, seen: A }, signer);
  expect(() => extracts.open(head, key)).toThrow('Malformed extract');
  expect(() => openCheckpoint(head, key)).toThrow('Malformed origin');
  expect(() => heads.open(log.checkpoint, key)).toThrow('Malformed head');
  const foreign = signer.sign(openNote(log.checkpoint, key).replace('cimaise/0', 'cimaise/f'));
  expect(() => openCheckpoint(foreign, key)).toThrow('Malformed origin');
});

test.each([
  ['a field given twice', '"at":0', '"at":9,"at":0'],
  ['an unknown field', '"at":0', '"at":0,"x":1'],
  ['a space', '"at":0', '"at": 0'],
  ['a negative number', '"number":1', '"number":-1'],
  ['a day that no calendar has', '"at":0', '"at":9000000000000000'],
  ['an unknown kind', 'vote', 'veto'],
])('an entry with %s is refused', (_case, from, to) => {
  expect(() => parseEntry(formatEntry(voteEntries(1)[0]).replace(from, to))).toThrow(RegisterError);
});

test.each([
  ['a negative line', `${A} -5\n`],
  ['an empty line', `${A} 0\n`],
  ['a line given twice', `${A} 1\n${A} 2\n`],
  ['lines out of order', `${B} 1\n${A} 1\n`],
  ['a number too large to be exact', `${A} 9007199254740993\n`],
  ['an unfinished line', `${A} 1`],
])('a list with %s is refused', (_case, lines) => {
  expect(() => parseList(`cimaise seal v1\nissuer 1\nretired 0\n${lines}`)).toThrow(RegisterError);
});
