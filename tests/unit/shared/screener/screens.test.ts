import { expect, test } from 'vitest';
import { readBound } from '#renderer/features/screener/bound.ts';
import { writeCsv } from '#shared/exports/csv.ts';
import { portfolioValue } from '#shared/screener/figures.ts';
import { firstScreen, presets, sameScreen } from '#shared/screener/screen.ts';
import { indexWork, selectWorks, withFresh } from '#shared/screener/select.ts';
import { screenSheet } from '#shared/screener/sheet.ts';

const work = (id, en, details) => ({
  id,
  symbol: `P000${id}`,
  title: { en, fr: en },
  year: 1990,
  artist: { id: 'a', name: 'Zoé Lœw' },
  market: 3,
  curr: 'EURO',
  mark: 10,
  spread: null,
  change: { day: 0, month: 0 },
  holders: 0,
  valuation_age: null,
  part_quantity: 0,
  holding_value: 0,
  ...details,
});

const works = [
  work('1', 'Study 10', { spread: 4, change: { day: 1, month: -5 }, part_quantity: 1, holding_value: 10 }),
  work('2', 'Été', { market: 2, artist: { id: 'b', name: 'Ada Berg' }, title: { en: 'Summer', fr: 'Été' } }),
  work('3', 'study 2', { spread: 1.5, change: { day: -1, month: 8 }, part_quantity: 2, holding_value: 20 }),
  work('4', '=Zinc', { market: 1, mark: 19.99, change: { day: null, month: null }, valuation_age: 12 }),
];

const shown = (change, language = 'en') =>
  selectWorks(works.map(indexWork), { ...firstScreen, ...change }, portfolioValue(works), language)
    .map(({ id }) => id)
    .join('');

test.for([
  ['ties keep the catalogue’s order', {}, '1234'],
  ['no figure comes last, rising', { sort: 'spread', order: 'asc' }, '3124'],
  ['no figure comes last, falling', { sort: 'spread' }, '1324'],
  ['the change is that of the period', { sort: 'change' }, '3214'],
  ['and of another period', { sort: 'change', period: 'day' }, '1234'],
  ['titles ignore case and count their numbers', { sort: 'title', order: 'asc' }, '4312'],
  ['by artist', { sort: 'artist', order: 'asc' }, '2134'],
  ['every word, in any language, without accents', { search: ' ETE  berg ' }, '2'],
  ['by symbol', { search: 'p0003' }, '3'],
  ['one market', { scope: 'resale' }, '13'],
  ['holdings', { scope: 'held', sort: 'weight' }, '31'],
  ['a range includes its ends', { ranges: { spread: { min: 1.5, max: 4 } } }, '13'],
  ['a range drops what has no figure', { ranges: { change: { max: 0 } } }, '12'],
  ['ranges add up', { ranges: { change: { max: 0 }, spread: { min: 0 } } }, '1'],
  ['an empty range drops nothing', { ranges: { spread: {} } }, '1234'],
  ['a weight is compared as it is shown', { ranges: { weight: { min: 66.67 } } }, '3'],
])('%s', ([, change, ids]) => {
  expect(shown(change)).toBe(ids);
});

test('titles sort in the language of the window', () => {
  expect(shown({ sort: 'title', order: 'asc' }, 'fr')).toBe('4231');
});

test('holdings in two currencies have no total', () => {
  expect(portfolioValue([works[0], { ...works[2], curr: 'USD' }])).toBeNull();
});

test('fresh works keep their place, and new ones come last', () => {
  const [changed, added] = [{ ...works[1], mark: 11 }, work('5', 'New', {})];
  expect(withFresh(works, [added, changed])).toEqual([works[0], changed, works[2], works[3], added]);
});

test('a filter that was set and emptied leaves the same screen', () => {
  expect(sameScreen(firstScreen, { ...firstScreen, ranges: { bid: { min: undefined } } })).toBe(true);
  expect(sameScreen(presets.income, { ...presets.income, ranges: { yield: { min: 2 } } })).toBe(false);
});

test.for([
  [' ', undefined],
  ['2,5 %', 2.5],
  ['−5', -5],
  ['-€1,250', -1250],
  ['+1 250,50', 1250.5],
  ['0', 0],
  ['ten', null],
  ['--1', null],
  ['%', null],
])('the bound “%s” is %s', ([typed, value]) => {
  expect(readBound(typed)).toBe(value);
});

test('an export has the screen’s columns with their units, and its texts stay texts', () => {
  const sheet = screenSheet(['mark', 'change', 'age', 'weight'], { period: 'month', portfolio: 30 });
  const csv = [...writeCsv(sheet, [works[0], works[3]], { language: 'fr', timeZone: 'UTC' })].join('');
  expect(csv.trim().split('\r\n')).toEqual([
    'Symbole;Titre;Artiste;Devise;Cours;Variation 30 jours (%);Âge de l’estimation (jours);Mon poids (%)',
    'P0001;Study 10;Zoé Lœw;EUR;10,00;-5,00;;33,33',
    "P0004;'=Zinc;Zoé Lœw;EUR;19,99;;12;0,00",
  ]);
});
