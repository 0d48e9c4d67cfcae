import { expect, test } from 'vitest';
import { readPdfFont, spellerFor } from '#server/platform/files/pdf-font.ts';

test('a letter that the server’s font lacks is given by its number, and no other', async () => {
  const spell = spellerFor(await readPdfFont());
  expect(spell('Łukasz Дмитрий, Œuvre\u00a0: 12 €')).toBe('Łukasz Дмитрий, Œuvre\u00a0: 12 €');
  expect(spell('李 𠮷')).toBe('[U+674E] [U+20BB7]');
});
