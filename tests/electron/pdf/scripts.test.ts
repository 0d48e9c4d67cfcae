import { execFileSync } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { inkOf } from '#electron/certificates/reading/ink.ts';
import { readPage } from '#electron/certificates/reading/page.ts';
import { Sheet } from '#electron/certificates/sheet.ts';
import { scriptFonts } from '#electron/pdf/fonts.ts';
import { spell } from '#electron/pdf/letters.ts';
import { PdfPages } from '#electron/statement/pdf-pages.ts';
import { skipUnlessLinux } from '#tests/support/programs.ts';

const read = test.skipIf(skipUnlessLinux('scripts as Poppler reads them'));

async function textOf({ pdf }) {
  pdf.end();
  const input = await buffer(pdf);
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input, encoding: 'utf8' });
}

/** The outlines on each line, from left to right, and the characters that they stand for. */
async function printed(text, box = {}) {
  const sheet = new Sheet({}, scriptFonts);
  sheet.write(text, { x: 0, y: 0, width: 500, height: 200, ...box }, { size: 20 });
  sheet.pdf.end();
  const letters = inkOf(readPage(await buffer(sheet.pdf))).filter(({ letter }) => letter);
  return [...Map.groupBy(letters, ({ letter }) => letter.y).values()].map((line) => {
    const parts = line.toSorted((a, b) => a.letter.x - b.letter.x).map(({ what }) => what.split('<'));
    return {
      shapes: parts.map(([shape]) => shape),
      text: parts.map(([, code]) => String.fromCharCode(Number.parseInt(code, 16))).join(''),
    };
  });
}

const NAMES = [
  '示例 山田',
  'やまだ タロウ・𠮷田 髙﨑',
  '张伟 陳美玲',
  '김민준',
  'ＡＢＣ（１）',
  'Ελένη Фёдор Nguyễn',
  'ليلى عبد الله',
  'پژوهش',
  'ٹیپو سلطان',
  'שרה כהן',
  'ኃይለ ሥላሴ',
  'Արամ Խաչատրյան',
  'ნიკო ფიროსმანი',
  'สมศักดิ์ น้ำใจ',
  'ສົມພອນ',
  'សុខ ស្រីពៅ',
  'အောင်ဆန်းကျော်',
  'བསྟན་འཛིན',
  'ශ්\u200dරී ලංකා',
  'अनिल क्षत्रिय',
  'রবীন্দ্রনাথ',
  'ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ',
  'નરેન્દ્ર',
  'ଶିଳ୍ପୀ',
  'கோவிந்தன்',
  'శ్రీనివాస్',
  'ಕೃಷ್ಣಮೂರ್ತಿ',
  'കൃഷ്ണൻ',
];

read('a name in each script is printed, and read back as it was written', async () => {
  const pages = new PdfPages({});
  pages.pdf.addPage();
  // Helvetica has none of them, as when a marketplace names a kind of row in its own script.
  for (const [index, name] of NAMES.entries())
    pages.line(name, 40, 20 + index * 20, 300, { size: 9, face: index % 2 ? 'italic' : 'Helvetica' });
  const bare = (text) => text.replaceAll(/[ \p{Bidi_Control}]/gu, '');
  expect(pages.hasGaps).toBe(false);
  expect(
    bare(await textOf(pages))
      .trim()
      .split(/\n+/),
  ).toEqual(NAMES.map(bare));
});

test.each([
  ['אב גד', 'דגבא'],
  ['אב (12) גד', 'דג(12)בא'],
  ['Tom אב גד Jo', 'TomדגבאJo'],
  ['אב Tom גד!', '!דגTomבא'],
  ['دار ١٩٨٤', '١٩٨٤راد'],
])('%s is set in its order', async (text, leftToRight) => {
  expect(await printed(text)).toMatchObject([{ text: leftToRight }]);
});

test('right-to-left text starts on the first line', async () => {
  expect(await printed('אבגד הוזח', { width: 50 })).toMatchObject([{ text: 'דגבא' }, { text: 'חזוה' }]);
});

test('Arabic letters join, unless a non-joiner parts them', async () => {
  const shapesOf = async (text) => new Set((await printed(text))[0].shapes);
  const alone = await shapesOf('ع');
  expect((await shapesOf('ععع')).union(alone).size).toBe(4);
  expect(await shapesOf('ع\u200cع')).toEqual(alone);
});

test('a font is opened only for a text that needs it', () => {
  function openedFor(text) {
    const opened = new Set();
    const watched = scriptFonts.map((script) => ({
      ...script,
      open: () => {
        opened.add(script.open().familyName);
        return script.open();
      },
    }));
    spell(text, 'regular', watched);
    return [...opened];
  }
  expect(openedFor('Zoé Ελένη Фёдор · 12 €')).toEqual([]);
  expect(openedFor('Yamada 山田')).toEqual(['Noto Sans JP']);
  expect(openedFor('ليلى')).toEqual(['Amiri']);
});

read('a heading shrinks to its column, and only a title is cut', async () => {
  const pages = new PdfPages({});
  pages.pdf.addPage();
  expect(pages.line('DAYS HELD', 40, 40, 30, { size: 6.5, face: 'bold' })).toBe(30);
  pages.line('富嶽三十六景神奈川沖浪裏', 40, 80, 50, { size: 10, cut: true });
  expect((await textOf(pages)).replaceAll(/\s/g, '')).toBe('DAYSHELD富嶽三十六…');
});
