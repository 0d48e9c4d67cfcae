import { expect, test } from 'vitest';
import { untranslated } from '#tests/support/translation.ts';

/** The modules that hold nothing but texts, and the tables whose entries have labels. */
const modules = import.meta.glob(
  [
    '../../{electron,renderer,server,shared}/**/{texts,wording}.ts',
    '../../electron/payments/notices.ts',
    '../../shared/failures/*.ts',
    '../../shared/{books/kinds,exports/formats,rules/messages}.ts',
  ],
  { eager: true },
);

/** Every `{ en, fr }` under `value`, whether it holds two texts or two trees of them. */
function pairsIn(value, where: string) {
  if (typeof value !== 'object' || value === null) return [];
  if (typeof value.en === 'string') return [{ where, en: value.en, fr: value.fr }];
  const paired = 'en' in value && 'fr' in value;
  return Object.keys(paired ? value.en : value).flatMap((key) =>
    pairsIn(paired ? { en: value.en[key], fr: value.fr[key] } : value[key], `${where}.${key}`),
  );
}

test('every French text is in French', () => {
  const pairs = Object.entries(modules).flatMap(([file, exports]) =>
    pairsIn(exports, file.slice('../../'.length)),
  );
  expect(pairs.length).toBeGreaterThan(1000);
  expect(pairs.filter(({ en, fr }) => (en !== '' && fr === '') || untranslated([fr], en).length > 0)).toEqual(
    [],
  );
});

test.for([
  ['Total paid: €1,250.00', 'Total paid : 1 250,00 €'],
  ['Your wall is still bare', 'Your wall is still baré'],
  ['Choose another marketplace', 'Choisir another marketplace'],
  ['Save', 'save…'],
])('“%s” is not translated by “%s”', ([en, fr]) => {
  expect(untranslated([fr], en)).toEqual([fr]);
});
