import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { editions, renderCertificate } from '#electron/certificates/editions.ts';
import { inspectFile } from '#electron/certificates/inspect.ts';
import { drawFramedPage } from '#electron/certificates/layout.ts';
import { findCode } from '#shared/certificates/statement.ts';

const folder = path.join(import.meta.dirname, '../../fixtures/certificates');
const { marketplace, key, giftKey } = JSON.parse(readFileSync(path.join(folder, 'about.json'), 'utf8'));
const samples = readdirSync(folder).filter((name) => name.endsWith('.pdf'));
const sample = (name) => readFileSync(path.join(folder, name));
const pageOf = async (pdf, signer = key) => (await inspectFile(pdf, marketplace, signer)).page;

/** Edits the file as a careful forger would, with its lengths and its index put right. */
function rewritten(pdf, edit) {
  const original = pdf.toString('latin1');
  const edited = edit(original);
  expect(edited).not.toBe(original);
  const body = edited
    .slice(0, edited.lastIndexOf('\nxref\n') + 1)
    .replaceAll(
      /\/Length \d+(\n>>\nstream\n(.*?)\nendstream)/gs,
      (_, rest, content) => `/Length ${content.length}${rest}`,
    );
  const index = [...body.matchAll(/^(\d+) 0 obj$/gm)]
    .toSorted((a, b) => a[1] - b[1])
    .map((object) => `${String(object.index).padStart(10, '0')} 00000 n \n`);
  const trailer = edited.slice(edited.lastIndexOf('trailer\n')).replace(/\d+(?=\n%%EOF)/, body.length);
  return Buffer.from(
    `${body}xref\n0 ${index.length + 1}\n0000000000 65535 f \n${index.join('')}${trailer}`,
    'latin1',
  );
}

const PAGE_END = '\nQ\n\nendstream';
const drawing = (operators) => (file) => file.replace(PAGE_END, `\nQ\n${operators}\n\nendstream`);
const withEntry = (type, entry) => (file) => file.replace(`/Type /${type}\n`, `$&${entry}\n`);

test('every edition has a sample in each language', () => {
  expect(samples).toEqual(
    editions.flatMap((_, at) => [`edition-${at + 1}-en.pdf`, `edition-${at + 1}-fr.pdf`]),
  );
});

test.each(samples)('%s is still intact', async (name) => {
  expect(await pageOf(sample(name), name.startsWith('edition-3') ? giftKey : key)).toBe('intact');
});

test('other names, metadata, rounding and a slight shift of the text, as from another library, change nothing', async () => {
  const pdf = rewritten(sample('edition-2-en.pdf'), (file) =>
    file
      .replace('(PDFKit)', '(Another library)')
      .replaceAll(/\/F(\d) /g, '/Face$1 ')
      .replaceAll(/(0\.\d{4})\d+(?= (?:[\d. ]*)scn)/g, '$1')
      .replaceAll(
        /^1 0 0 1 (\S+) (\S+) Tm$/gm,
        (_, x, y) => `1 0 0 1 ${(Number(x) + 1.5).toFixed(3)} ${y} Tm`,
      ),
  );
  expect(await pageOf(pdf)).toBe('intact');
});

test.each([
  ['a patch over the holder', drawing('1 1 1 scn 100 510 400 40 re f')],
  ['one more word', drawing('BT /F1 9 Tf 1 0 0 1 300 600 Tm [<0001>] TJ ET')],
  ['an operator that hides text', (file) => file.replace('\nBT\n', '\nBT\n3 Tr\n')],
  ['another letter', (file) => file.replace('[<00010002', '[<00020002')],
  ['a letter slid under its neighbour', (file) => file.replace('[<0001', '[<0001> 150 <')],
  ['a line moved', (file) => file.replace(/1 0 0 1 \S+ \S+ Tm/, '1 0 0 1 100 300 Tm')],
  ['white text', (file) => file.replace(/[\d. ]+ scn\nq/, '1 1 1 scn\nq')],
  ['a module less in the QR code', (file) => file.replace('\n1 0 1 1 re\n', '\n')],
  ['other text to copy', (file) => file.replace(/(\[<0000> <)\w{4}/, '$10058')],
  ['a note', withEntry('Page', '/Annots [<< /Subtype /FreeText /Rect [0 0 99 99] /Contents (Paid) >>]')],
  ['a crop', withEntry('Pages', '/CropBox [0 0 595 700]')],
  ['a script', withEntry('Catalog', '/OpenAction << /S /JavaScript /JS (1) >>')],
  ['a second page', (file) => file.replace(/\/Count 1\n\/Kids \[(\d+ 0 R)/, '/Count 2\n/Kids [$1 $1')],
])('%s is noticed', async (_, edit) => {
  expect(await pageOf(rewritten(sample('edition-1-en.pdf'), edit))).toBe('changed');
});

test('a letter redrawn in the font, a damaged font and a later revision are noticed', async () => {
  const pdf = sample('edition-1-en.pdf');
  const font = pdf.indexOf('stream\ntrue') + 'stream\n'.length;
  const entry = pdf.indexOf('glyf', font);
  const [redrawn, damaged] = [Buffer.from(pdf), Buffer.from(pdf)];
  redrawn[font + pdf.readUInt32BE(entry + 8) + Math.floor(pdf.readUInt32BE(entry + 12) / 2)] ^= 0x10;
  damaged.writeUInt32BE(1e9, pdf.indexOf('loca', font) + 8);
  const revised = Buffer.concat([pdf, pdf.subarray(pdf.lastIndexOf('\nxref\n') + 1)]);
  for (const file of [redrawn, damaged, revised]) expect(await pageOf(file)).toBe('changed');
});

test('a page that no edition draws is not the original, even with the right code', async () => {
  const code = findCode(sample('edition-1-en.pdf').toString('latin1'));
  const draw = (sheet, _, statement, language) =>
    drawFramedPage(sheet, code, { ...statement, holder: '山本' }, language);
  const { pdf } = await renderCertificate(code, 'en', undefined, { ...editions[0], draw });
  expect(await pageOf(pdf)).toBe('changed');
});
