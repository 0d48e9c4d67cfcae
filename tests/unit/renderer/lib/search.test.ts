import { expect, test } from 'vitest';
import { searchIn } from '#renderer/lib/search.ts';

const search = searchIn([
  { label: 'Variété' },
  { label: 'Nuit d’été', detail: 'Éloïse Cœur', also: 'Summer Night' },
  { label: 'Été indien' },
  { label: 'Été' },
]);
const labels = (query) => search(query).map(({ label }) => label);

test('the whole label comes first, then its start, a word’s start and the rest', () => {
  expect(labels(' ETE ')).toEqual(['Été', 'Été indien', 'Nuit d’été', 'Variété']);
});

test('every word must occur, in any order, in the label or beside it', () => {
  for (const query of ['coeur nuit', "d'ete", 'summer eloise']) expect(labels(query)).toEqual(['Nuit d’été']);
  expect(labels('nuit indien')).toEqual([]);
  expect(labels('.*')).toEqual([]);
});

test('no query keeps everything in its order', () => {
  expect(labels('')).toEqual(['Variété', 'Nuit d’été', 'Été indien', 'Été']);
});
