import { once } from 'node:events';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { firstPreferences } from '#electron/first-preferences.ts';
import { DiskCache } from '#electron/storage/disk-cache.ts';
import { replaceFile, withExtension } from '#electron/storage/files.ts';
import { openSettings } from '#electron/storage/settings.ts';
import { testFolder } from '../support/folders.ts';

const defaults = firstPreferences({ languages: ['en-US'], region: 'US', timeZone: 'UTC' });

test.each([
  [['fr-CA'], 'CA', 'Europe/Paris', 'fr', 'USD'],
  [['de-DE', 'fr-FR'], 'DE', 'America/New_York', 'fr', 'EURO'],
  [['ja'], '', 'Asia/Tokyo', 'en', 'USD'],
  [['en'], '', 'Atlantic/Reykjavik', 'en', 'EURO'],
  [[], '', 'UTC', 'en', 'EURO'],
])(
  'a first launch with %j, region "%s" and %s starts in %s and %s',
  (languages, region, timeZone, language, currency) => {
    expect(firstPreferences({ languages, region, timeZone })).toMatchObject({ language, currency });
  },
);

test('preferences come back at the next launch', () => {
  const home = testFolder();
  const chosen = { ...defaults, language: 'fr' as const, pageSizes: { 'market.primary': 12 } };
  openSettings(home, defaults).savePreferences(chosen);
  expect(openSettings(home, defaults)).toMatchObject({ preferences: chosen, setAsideAs: undefined });
});

test('the distributor’s marketplace holds until the member chooses one, or the practice market', () => {
  const home = testFolder();
  const open = () => openSettings(home, defaults, 'https://market.example');
  expect(open().server).toBe('https://market.example');
  for (const choice of ['https://other.example', undefined]) {
    open().saveServer(choice);
    expect(open().server).toBe(choice);
  }
});

test.each(['{"preferences":', '', 'null', '{"preferences":{"theme":7}}'])(
  'settings of %j are set aside',
  (content) => {
    const home = testFolder();
    writeFileSync(path.join(home, 'settings.json'), content);
    const settings = openSettings(home, defaults);
    expect(settings.preferences).toEqual(defaults);
    expect(readFileSync(String(settings.setAsideAs), 'utf8')).toBe(content);
  },
);

test('a full cache drops what was used longest ago', async () => {
  const folder = testFolder();
  const cache = new DiskCache(folder, 350);
  for (const [index, name] of ['a', 'b', 'c'].entries()) {
    await cache.put(name, Buffer.alloc(100));
    utimesSync(path.join(folder, name), index, index);
  }
  await cache.get('a');
  await cache.put('d', Buffer.alloc(100));
  expect(readdirSync(folder).toSorted()).toEqual(['a', 'd']);
});

test('a write that fails leaves the old file and no part of the new', async () => {
  const folder = testFolder();
  const file = path.join(folder, 'export.csv');
  writeFileSync(file, 'old');
  const failing = replaceFile(file, (temporary) => {
    writeFileSync(temporary, 'half');
    return Promise.reject(new Error('stopped'));
  });
  await expect(failing).rejects.toThrow('stopped');
  expect(readdirSync(folder)).toEqual(['export.csv']);
  expect(readFileSync(file, 'utf8')).toBe('old');
});

test.each([
  ['Books', 'Books.cimaise'],
  ['Books.', 'Books.cimaise'],
  ['Books 31.12', 'Books 31.12.cimaise'],
  ['Books.CIMAISE', 'Books.CIMAISE'],
  ['.cimaise', '.cimaise.cimaise'],
  ['Old.cimaise', 'Old.cimaise'],
  ['Old', 'Old (3).cimaise'],
])('a backup typed as "%s" is saved as "%s"', (typed, saved) => {
  const folder = testFolder();
  for (const name of ['Old.cimaise', 'Old (2).cimaise']) writeFileSync(path.join(folder, name), 'kept');
  expect(withExtension(path.join(folder, typed), '.cimaise')).toBe(path.join(folder, saved));
});

test('a file that another program holds for a moment is still saved, and set aside', async () => {
  const folder = testFolder();
  const worker = new Worker(path.join(import.meta.dirname, '../support/held-files.ts'), {
    workerData: path.join(folder, 'journal.json'),
  });
  const [{ aside, refusals }] = await once(worker, 'message');
  expect([refusals, readdirSync(folder)]).toEqual([6, [path.basename(aside)]]);
  expect(readFileSync(aside, 'utf8')).toBe('saved');
});
