import { expect, test } from 'vitest';
import { fold } from '#shared/text.ts';

test.each([
  ['Kırmızı İstanbul', 'kirmizi istanbul'],
  ['Cœur, Æbelø, Straße, Łódź', 'coeur, aebelo, strasse, lodz'],
  ['Þórður Đặng Ħamrun', 'thordur dang hamrun'],
  [' L’été\u00a0 1876–7 ', "l'ete 1876-7"],
  ['Ελλάδα Москва 山水', 'ελλαδα москва 山水'],
])('%s is searched as %s', (text, folded) => {
  expect(fold(text)).toBe(folded);
  expect(fold(folded)).toBe(folded);
});
