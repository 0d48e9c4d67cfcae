import { Encrypter } from 'age-encryption';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { digestOf } from '#shared/evidence/layout.ts';
import { ARCHIVE_LIMITS, MAX_ARCHIVE_BYTES } from '#shared/evidence/limits.ts';
import { reportOf } from '#shared/evidence/report.ts';
import { verifyEvidence } from '#shared/evidence/verify.ts';
import { unpack } from '#shared/evidence/zip.ts';
import { fingerprint } from '#shared/register/note.ts';
import { sampleEvidence, tampered } from '#tests/support/evidence.ts';

const { archive, key, pair } = sampleEvidence();
const files = unpack(archive);
const textOf = (name, of = files) => String(Buffer.from(of.get(name) ?? []));
const verify = (bytes, passphrase?) => verifyEvidence('given', bytes, passphrase);
const shown = async (bytes) => JSON.stringify(reportOf(await verify(bytes), 'en'));
const forged = (changes) => verify(tampered(archive, changes, { careful: true }));
const naming = (name) => ({ outcome: 'refused', file: expect.stringContaining(name) });
const flipped = (bytes: Uint8Array, at: number) => bytes.with(at, bytes[at] ^ 1);

const UNPROVED = [
  'SHA256SUMS',
  'certificates/R-1.pdf',
  'history.csv',
  'verifier.html',
  'works/SEA/dossier.txt',
];

test('an archive says what was signed, and which files are not proved', async () => {
  const verdict = await verify(archive);
  if (verdict.outcome !== 'intact') throw new Error(JSON.stringify(verdict));
  expect(verdict.proved.works).toMatchObject([
    { parts: 21, sealed: { parts: 21, sum: 1000 }, documents: ['title_deed'] },
  ]);
  expect(verdict.certificates).toEqual([
    { reference: 'R-1', symbol: 'SEA', holder: 'Zoé Martin', parts: 21, date: '2026-05-31' },
  ]);
  const unproved = verdict.files.filter(
    ([, standing]) => !['signed', 'logged', 'redrawn'].includes(standing),
  );
  expect(unproved.map(([name]) => name)).toEqual(UNPROVED);
  for (const said of [fingerprint(key), '1,475.00', 'two different histories'])
    expect(await shown(archive)).toContain(said);
});

test('the same proofs always give the same bytes, or archives that people hold would be refused', () => {
  expect(digestOf(archive)).toMatchInlineSnapshot(
    `"2ba1cf552315c4aaf89edf5bd255959041639eb0a8ba6a32901f91b774192791"`,
  );
  expect(digestOf(sampleEvidence({ name: 'Šárka', issuer: 1179, works: 60 }).archive)).toMatchInlineSnapshot(
    `"1f406c6b339d0801977e8b33d11f288e570679b70167166fb4bdb34b9c2a9a55"`,
  );
});

test('any file that is changed, removed or added is named', async () => {
  for (const [name, content] of files) {
    expect(await verify(tampered(archive, { [name]: flipped(content, 3) }))).toMatchObject(naming(name));
    expect(await verify(tampered(archive, { [name]: null }))).toMatchObject({ code: 'missing', file: name });
  }
  expect(await verify(tampered(archive, { 'note.txt': 'x' }))).toMatchObject({
    code: 'added',
    file: 'note.txt',
  });
});

test('writing the digests again does not get a change to a proved file through', async () => {
  for (const [name, content] of files) {
    if (UNPROVED.includes(name)) continue;
    for (const at of [0, content.length >> 1, content.length - 3, content.length - 1])
      expect(await forged({ [name]: flipped(content, at) }), `byte ${at}`).toMatchObject(naming(name));
  }
  const note = textOf('proofs/statement.note');
  const cases = {
    'proofs/statement.note': `${note}— notary AAAAAAAA\n`,
    'history.csv': textOf('history.csv').replace('-525.00', '-25.00'),
    'certificates/R-1.pdf': '%PDF-1.4',
    'certificates/R-2.pdf': textOf('certificates/R-1.pdf'),
    'certificates/codes.txt': textOf('certificates/codes.txt', unpack(sampleEvidence({ seed: 2 }).archive)),
    'works/SEA/logged/insurance-0123456789ab.pdf': '%PDF',
    'works/SEA/run.exe': 'MZ',
    'statement-fr.pdf': null,
    'proofs/works/p1/seal.list': null,
  };
  for (const [name, content] of Object.entries(cases))
    expect(await forged({ [name]: content })).toMatchObject(naming(name));
});

test('a changed byte of the packing is refused too', async () => {
  const last = Array.from({ length: 90 }, (_, back) => archive.length - 1 - back);
  for (const at of [...Array.from({ length: 41 }).keys(), ...last])
    expect((await verify(flipped(archive, at))).outcome, `byte ${at}`).toBe('refused');
  expect(await verify(flipped(archive, 10))).toMatchObject({ code: 'repacked', file: 'SHA256SUMS' });
  expect(await verify(Buffer.concat([archive, Buffer.from('x')]))).toMatchObject({ code: 'repacked' });
  expect(await verify(archive.subarray(0, 500))).toMatchObject(naming('SHA256SUMS'));
});

test('in an archive that was packed again, the changed file is still named', async () => {
  const all = Object.fromEntries(files);
  expect(await verify(zipSync({ ...all, 'operator.txt': Buffer.from('Me') }))).toMatchObject({
    code: 'changed',
    file: 'operator.txt',
  });
  expect(await verify(zipSync(all))).toMatchObject({ code: 'repacked' });
});

test('a whole archive forged under another key shows that key', async () => {
  expect(await shown(sampleEvidence({ seed: 2 }).archive)).not.toContain(fingerprint(key));
});

test('what accuses the operator is shown, not refused', async () => {
  expect(await shown(sampleEvidence({ issuer: 1179 }).archive)).toContain('does not add up');
  expect(await verify(Buffer.from(pair))).toMatchObject({ key, found: { kind: 'two_histories' } });
});

test('what is past a limit, or no archive, is refused', async () => {
  const many = Array.from({ length: ARCHIVE_LIMITS.files + 1 }, (_, index) => [
    `f${index}`,
    new Uint8Array(1),
  ]);
  const small = Buffer.from(zipSync({ 'zeros-000': new Uint8Array(4e6) }));
  const entry = small.subarray(0, small.lastIndexOf('PK\x01\x02'));
  // Each entry also claims to be one byte long.
  entry.writeUInt32LE(1, 22);
  const bomb = Buffer.concat(
    Array.from({ length: 900 }, (_, index) => Buffer.from(entry).fill(String(100 + index), 36, 39)),
  );
  const codes = tampered(
    archive,
    { 'certificates/codes.txt': '\n'.repeat(ARCHIVE_LIMITS.certificates + 1) },
    { careful: true },
  );
  for (const hostile of [
    new Uint8Array(MAX_ARCHIVE_BYTES + 1),
    zipSync(Object.fromEntries(many), { level: 0 }),
    bomb,
    codes,
  ])
    expect(await verify(hostile)).toMatchObject({ code: 'too_large' });
  for (const other of ['', 'PK', '%PDF-1.4'])
    expect(await verify(Buffer.from(other))).toMatchObject({ code: 'not_an_archive' });
  expect(await verify(tampered(archive, { '../$&\u202e': 'x' }))).toMatchObject({
    reason: { en: expect.stringContaining('“../$&\ufffd”') },
  });
});

test('a name stays text', () => {
  const drawn = unpack(sampleEvidence({ name: '<script>) Tj' }).archive);
  expect(textOf('read-me.html', drawn)).toContain('&#60;script&#62;) Tj');
  expect(textOf('statement-en.pdf', drawn)).toContain(Buffer.from('<script>) Tj').toString('hex'));
});

test('PDFs that need fonts are said not to be proved, and no others', async () => {
  const typeset = sampleEvidence({ name: 'Łukasz' }).archive;
  expect(await verify(typeset)).toMatchObject({
    files: expect.arrayContaining([
      ['statement-en.pdf', 'listed'],
      ['read-me.html', 'redrawn'],
    ]),
  });
  expect(await shown(typeset)).toContain('PDFs are not proved');
  expect(await shown(archive)).not.toContain('PDFs are not proved');
  expect(await verify(tampered(typeset, { 'statement-en.pdf': '%PDF' }))).toMatchObject({ code: 'changed' });
});

test('a seal’s date fits its column of the PDF', () => {
  expect(textOf('statement-fr.pdf')).toContain(`<${Buffer.from('2026-06-01').toString('hex')}>`);
});

test('an age file needs its passphrase, and is refused once changed', async () => {
  const encrypter = new Encrypter();
  encrypter.setPassphrase('open sesame');
  encrypter.setScryptWorkFactor(4);
  const locked = await encrypter.encrypt(archive);
  expect(await verify(locked)).toMatchObject({ code: 'locked' });
  expect(await verify(locked, 'other')).toMatchObject({ code: 'wrong_passphrase' });
  expect(await verify(locked, 'open sesame')).toMatchObject({ outcome: 'intact' });
  expect(await verify(flipped(locked, 900), 'open sesame')).toMatchObject({ code: 'undecipherable' });
});
