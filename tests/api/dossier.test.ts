import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { fundHouse } from '#tests/support/house.ts';
import { examples } from '#tests/support/importing.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';
import { addStaff, upload } from '#tests/support/staff.ts';

const pdf = upload('example.pdf', readFileSync(join(examples, 'example.pdf')));

async function scene(market) {
  const { id } = await market.addPainting();
  const staff = await addStaff(market, 'operations');
  return {
    id,
    staff,
    day: (daysAhead) => utcDay(market.context.clock.now() + daysAhead * DAY_MS),
    add: (form) => staff.run('dossier add', { painting: 'P0001', ...form }),
    read: () => market.call('paintings.dossier', { painting_id: id }),
  };
}

test('a correction or a withdrawal leaves what was published', async ({ market }) => {
  const { staff, add, read } = await scene(market);
  const owner = { kind: 'provenance', who: 'Ann Lee', date: '1952', until: '1987-03', city: 'Lyon' };
  const { entry } = await add({ ...owner, details: 'A gift.', document: pdf });
  await expect(add({ ...owner, who: 'ann  LEE' })).rejects.toThrow('Correct that one');
  const correct = (form) =>
    staff.run('dossier correct', { entry: String(entry), reason: 'A letter', ...form });
  await expect(correct({})).rejects.toThrow('change nothing');
  const second = await correct({ date: '1953', until: '', detailsFr: 'Un don.' });
  await expect(correct({ date: '1954' })).rejects.toThrow(`already corrected, by entry ${second.entry}`);
  await staff.run('dossier withdraw', { entry: String(second.entry), reason: 'Another work' });

  const { entries } = await read();
  expect(entries).toMatchObject([
    {
      ...owner,
      details: { en: 'A gift.', fr: 'A gift.' },
      retraction: { corrected: true, reason: 'A letter' },
    },
    {
      ...owner,
      date: '1953',
      until: null,
      details: { en: 'A gift.', fr: 'Un don.' },
      document: entries[0].document,
      retraction: { corrected: false, reason: 'Another work' },
    },
  ]);
  expect(await (await fetch(`${market.url}/${entries[1].document}`)).text()).toContain('%PDF');
  for (const table of ['dossier_entries', 'dossier_retractions'] as const)
    await expect(market.context.db.deleteFrom(table).execute()).rejects.toThrow('append-only');
});

test('an entry that lacks what its kind needs is refused, at its field', async ({ market }) => {
  const { staff, day, read } = await scene(market);
  for (const [form, field] of [
    [{ kind: 'provenance', date: '1952-02-30' }, 'date'],
    [{ kind: 'provenance', date: day(3) }, 'date'],
    [{ kind: 'exhibition', date: '1960-05', until: '1959' }, 'until'],
    [{ kind: 'exhibition', date: '1960', sum: '10' }, 'sum'],
    [{ kind: 'custody', date: '2020' }, 'city'],
    [{ kind: 'condition', date: '2020' }, 'details'],
    [{ kind: 'insurance', date: day(0), until: '2099', sum: '10' }, 'until'],
    [{ kind: 'insurance', date: day(0), until: day(9) }, 'sum'],
    [{ kind: 'title_deed', date: '2020', document: upload('deed.pdf', 'text') }, 'document'],
  ] as const) {
    expect(await staff.send('dossier add', { painting: 'P0001', who: 'Ann', ...form })).toMatchObject({
      field,
    });
  }
  expect((await read()).entries).toEqual([]);
});

test('a valuation keeps its appraiser, and what it said before', async ({ market }) => {
  const { staff, day, read } = await scene(market);
  const date = day(-1);
  const record = (form) => staff.run('valuations record', { painting: 'P0001', date, ...form });
  await record({ partPrice: '30' });
  await record({ partPrice: '30', appraiser: 'Bo Ray', method: 'Comparables' });
  expect((await read()).valuations).toHaveLength(1);
  await record({ partPrice: '31', reason: 'A slip' });
  await staff.run('valuations remove', { painting: 'P0001', date });
  const appraisal = { date, appraiser: 'Bo Ray', method: { fr: 'Comparables' } };
  expect((await read()).valuations).toMatchObject([
    { ...appraisal, value: euros(27_900_00), retraction: { corrected: false } },
    { ...appraisal, value: euros(27_000_00), retraction: { corrected: true, reason: 'A slip' } },
  ]);
});

test('a lapsed insurance and an old valuation are marked, and wait for staff', async ({ market }) => {
  const { staff, add, day, read } = await scene(market);
  const insure = (from, to) =>
    add({ kind: 'insurance', who: 'Cover', date: day(from), until: day(to), sum: '9' });
  const value = (age) =>
    staff.run('valuations record', { painting: 'P0001', date: day(-age), partPrice: '25' });
  const state = async () => [
    ...Object.values((await read()).marks),
    (await staff.run('waiting')).waiting.find(({ page }) => page === '/dossiers').count,
  ];
  expect(await state()).toEqual([null, null, 0]);
  await insure(-300, -1);
  await insure(1, 300);
  await value(366);
  expect(await state()).toEqual([day(-1), day(-366), 1]);
  const { entry } = await insure(0, 0);
  await value(365);
  expect(await state()).toEqual([null, null, 0]);
  await staff.run('dossier withdraw', { entry: String(entry), reason: 'Never signed' });
  expect((await staff.run('dossier due')).paintings).toMatchObject([
    { symbol: 'P0001', insurance_lapsed_on: day(-1), old_valuation_on: null },
  ]);
});

test('it gives the five largest holders without a name, and the dividends that stand', async ({ market }) => {
  const { id, staff, read } = await scene(market);
  for (const parts of [3, 7, 1, 6, 2, 5, 4]) await (await market.addMember()).buy(id, parts);
  await fundHouse(market);
  const pay = (year) => staff.run('dividends pay', { painting: 'P0001', year, amount: '90' });
  await pay('2024');
  const { reference } = await pay('2025');
  await officeOf(market).text('dividends', 'reverse', reference, '--reason', 'A slip');
  const { ownership, dividends } = await read();
  expect(ownership).toEqual({ total: 900, issuer: 872, largest: [7, 6, 5, 4, 3], others: 3 });
  expect(dividends).toMatchObject([{ year: 2024, amount: euros(90_00) }]);
  const announced = await market.addPainting({ market: 1 });
  expect((await market.call('paintings.dossier', { painting_id: announced.id })).ownership.issuer).toBe(900);
});

test('the example loads once, a changed row corrects, and an old copy brings nothing back', async ({
  market,
}) => {
  const office = officeOf(market);
  await office.text('import', join(examples, 'paintings.csv'));
  const staff = await addStaff(market, 'operations');
  const example = readFileSync(join(examples, 'dossier.csv'), 'utf8');
  const load = (text) => staff.run('import', { file: upload('dossier.csv', text), files: [pdf] });
  expect((await load(example)).dossier).toEqual({ added: 8, updated: 0, unchanged: 0 });
  expect((await load(example.replace('Milan', 'Turin'))).dossier).toEqual({
    added: 0,
    updated: 1,
    unchanged: 7,
  });
  expect(await load(example)).toMatchObject({ dossier: { unchanged: 8 }, notes: [{ row: 3 }] });
  await load('Painting,Date,Part price,Expert,Méthode\nEX-1,2024-12-31,26,Bo Ray,Ventes');

  const { entries, valuations } = await office.json('dossier', 'show', 'EX-1');
  expect(entries.filter(({ date }) => date === '1987')).toMatchObject([
    { city: 'Milan', retraction: { corrected: true } },
    { city: 'Turin', retraction: null },
  ]);
  expect(entries.find(({ kind }) => kind === 'insurance')).toMatchObject({
    until: '2029-01-14',
    sum: { value: 1_250_000.5, curr: 'EURO' },
    details: { en: 'All risks.', fr: 'Tous risques.' },
    document: expect.stringMatching(/\.pdf$/),
  });
  expect(valuations).toMatchObject([{ appraiser: 'Bo Ray', method: { en: 'Ventes' } }]);
  expect(await office.text('dossier', 'show', 'EX-1')).toMatch(/Milan +corrected \d{4}/);
});

test('a spreadsheet’s dates are read as precisely as they are written, and never guessed', async ({
  market,
}) => {
  const { staff, read } = await scene(market);
  const dates = [
    '1 950',
    '03/1951',
    'février 1952',
    '4 March 1953',
    'c. 1954',
    '1955-1960',
    '03/04/1956',
    '1957.1',
  ];
  const rows = dates.map((date) => `P0001;Propriétaire;${date};Ann`);
  const file = upload('a.csv', ['Tableau;Rubrique;Date;Qui', ...rows, rows[0]].join('\n'));
  const { problems } = await staff.run('import', { file, skipBadRows: true });
  expect(problems.map(({ row }) => row)).toEqual([6, 7, 8, 9, 10]);
  expect((await read()).entries.map(({ date }) => date)).toEqual([
    '1950',
    '1951-03',
    '1952-02',
    '1953-03-04',
  ]);
});
