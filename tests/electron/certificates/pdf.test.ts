import { execFileSync } from 'node:child_process';
import { createCanvas } from '@napi-rs/canvas';
import { expect } from 'vitest';
import { renderCertificate } from '#electron/certificates/editions.ts';
import { inspectFile } from '#electron/certificates/inspect.ts';
import { certificateOf, forge } from '#tests/support/certificates.ts';
import { test } from '#tests/support/market-test.ts';
import { skipUnlessLinux } from '#tests/support/programs.ts';

const printed = test.skipIf(skipUnlessLinux('certificates as Poppler reads them'));
const poppler = (program, input, ...args) => execFileSync(program, args, { input, maxBuffer: 1e8 });
const textOf = (pdf) => poppler('pdftotext', pdf, '-raw', '-', '-').toString().replaceAll(/\s+/g, ' ');
const pictureOf = (pdf, dpi) => poppler('pdftoppm', pdf, '-jpeg', '-r', String(dpi), '-');
const heldBy = (owner) => ({ owner, accept_responsibility: true });
const refused = (code) => ({ failure: { code } });

printed('Latin, Greek and Cyrillic print, and the printed QR code verifies', async ({ market }) => {
  const { code, id, key, picture, reference_id } = await certificateOf(market, {
    painting: { artist: 'Łucja Nguyễn-Øster' },
    member: { first_name: 'Фёдор', last_name: 'Щербаков' },
    order: heldBy('Ελένη Παπαδοπούλου'),
  });
  const common = ['Łucja Nguyễn-Øster', 'Фёдор Щербаков', 'Ελένη Παπαδοπούλου', reference_id];
  for (const [language, words] of [
    ['en', ['Blue Harbour', '21 of 900', '2.33 cm²', '2.333%', 'PRACTICE']],
    ['fr', ['Port bleu', '21 sur 900', '2,33 cm²', '2,333 %', 'ENTRAÎNEMENT']],
  ] as const) {
    const { pdf, unprintable } = await renderCertificate(code, language, picture);
    const text = textOf(pdf);
    expect(unprintable).toEqual([]);
    for (const word of [...common, ...words]) expect(text).toContain(word);
    expect(text).not.toContain('[…]');
    expect(await inspectFile(pdf, id, key)).toMatchObject({ code, page: 'intact' });
    if (language === 'en')
      expect(await inspectFile(pictureOf(pdf, 200), id, key)).toMatchObject({ code, page: 'unseen' });
  }
});

printed('other scripts print, with only their own fonts, and the page verifies', async ({ market }) => {
  const { code, id, key, picture } = await certificateOf(market, {
    painting: { title_en: '山水', artist: 'मक़बूल फ़िदा हुसैन' },
    member: { first_name: 'ليلى', last_name: 'حداد' },
    order: heldBy('示例 山田'),
  });
  const { pdf, unprintable } = await renderCertificate(code, 'en', picture);
  const text = textOf(pdf);
  expect(unprintable).toEqual([]);
  for (const word of ['山水', '示例', '山田', 'हुसैन']) expect(text).toContain(word);
  expect(text).not.toContain('[…]');
  const fonts = poppler('pdffonts', pdf, '-')
    .toString()
    .match(/(?<=\+)[A-Za-z]+/g);
  expect(new Set(fonts)).toEqual(new Set(['EBGaramond', 'NotoSansJP', 'GoogleSans', 'Amiri']));
  expect((await inspectFile(pdf, id, key)).page).toBe('intact');
});

printed('characters that no font has are marked and explained', async ({ market }) => {
  const { code, picture } = await certificateOf(market, { order: heldBy('𓀀𓀁 Haddad') });
  const { pdf, unprintable } = await renderCertificate(code, 'en', picture);
  expect(unprintable).toEqual(['𓀀𓀁 Haddad']);
  expect(textOf(pdf)).toMatch(/\[…] Haddad.*\[…] stands for characters/);
});

printed('the longest titles and names fit on one page, whose code still scans', async ({ market }) => {
  const long = (word, times = 24) => `${word} `.repeat(times).trim();
  const { code, id, key, picture } = await certificateOf(market, {
    painting: { title_en: long('Harbourside'), title_fr: long('Débarcadère'), artist: long('Painter') },
    member: { first_name: long('Александр', 10), last_name: 'W'.repeat(100) },
    order: heldBy(long('Christine', 10)),
  });
  const { pdf } = await renderCertificate(code, 'en', picture);
  const text = textOf(pdf);
  for (const word of [long('Harbourside'), long('Painter'), long('Александр', 10), long('Christine', 10)])
    expect(text).toContain(word);
  expect(poppler('pdfinfo', pdf, '-').toString()).toMatch(/Pages: +1\n/);
  expect((await inspectFile(pictureOf(pdf, 400), id, key)).code).toBe(code);
});

printed(
  'an edited page, a swapped picture, a forged code and other files are told apart',
  async ({ market }) => {
    const { code, id, key, picture } = await certificateOf(market);
    const inspect = (file) => inspectFile(file, id, key);
    const forged = forge(code, { parts: 99 });
    const { pdf: forgery } = await renderCertificate(forged, 'en', picture);
    await expect(inspect(forgery)).rejects.toMatchObject(refused('certificate_altered'));

    const edited = Buffer.from(Buffer.from(forgery).toString('latin1').replaceAll(forged, code), 'latin1');
    expect(textOf(edited)).toContain('99 of 900');
    expect(await inspect(edited)).toMatchObject({ page: 'changed', statement: { parts: 21 } });
    const blank = createCanvas(60, 40).toBuffer('image/jpeg');
    for (const swapped of [blank, undefined])
      expect((await inspect((await renderCertificate(code, 'en', swapped)).pdf)).page).toBe('changed');

    for (const none of [blank, blank.subarray(0, 200), Buffer.from('%PDF-1.4 a bill'), Buffer.alloc(0)])
      await expect(inspect(none)).rejects.toMatchObject(refused('not_a_certificate'));
    const huge = createCanvas(1, 1).toBuffer('image/png');
    for (const offset of [16, 20]) huge.writeUInt32BE(30_000, offset);
    await expect(inspect(huge)).rejects.toMatchObject(refused('certificate_too_large'));
  },
);
