import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { addConsignor } from '#server/money/consignors/consignors.ts';
import { totalBooks } from '#server/money/house/totals.ts';
import { restore } from '#server/office/backup/restore.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { consign } from '#server/works/consignments/consign.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';
import { releases } from '#tests/support/releases.ts';
import { findProgram } from '../../scripts/lib/processes.mjs';

const run = promisify(execFile);

function newFile(name) {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  return path.join(folder.path, name);
}

/** With a fee of 2%, a euro wallet buys 4 of 10 parts on 10 March, and a dollar wallet 2 on 2 April, when it is consigned at 40%. */
async function twoSales(market) {
  await writeSettings(market.context, { purchase_fee_bps: 200 });
  await market.setRate(1.25);
  const { id } = await market.addPainting({ total_parts: 10, title_fr: '=1+1' });
  const first = await market.addMember({ first_name: 'Zoé' });
  await first.buy(id, 4);
  await totalBooks(market.context);
  market.clock.set(Date.parse('2026-04-02T09:00:00Z'));
  const second = await market.addMember({ currency: 'USD' });
  await second.buy(id, 2);
  await transact(market.context, async (tx) => {
    const blank = { email: null, address: null, account_owner: null, iban: null };
    const consignor = await addConsignor(tx, { ...blank, name: 'Estate of A. Martin' });
    await consign(tx, { painting_id: id, consignor_id: consignor.id, commission_bps: 40_00 });
  });
  const office = officeOf(market);
  return { office, first, second, rows: async (...words) => (await office.json('reports', ...words)).rows };
}

test('the trial balance carries balances forward, and adds up to nothing', async ({ market }) => {
  const { rows, office } = await twoSales(market);
  const figures = async (...more) =>
    (await rows('trial-balance', ...more))
      .filter(({ curr }) => curr === 'EURO')
      .map(({ book, opening, debits, credits, balance }) => [book, opening, debits, credits, balance]);
  expect(await figures('--at', '2026-03-31')).toEqual([
    ['bank', 0, 1000, 0, 1000],
    ['members', 0, 102, 1000, -898],
    ['proceeds', 0, 0, 100, -100],
    ['fees', 0, 0, 2, -2],
    ['total', 0, 1102, 1102, 0],
  ]);
  expect(await figures('--from', '2026-04-01')).toEqual(
    expect.arrayContaining([
      ['bank', 1000, 0, 0, 1000],
      ['proceeds', -100, 0, 50, -150],
      ['total', 0, 201, 201, 0],
    ]),
  );
  expect(await office.text('reports', 'trial-balance')).toMatch(
    /EUR +Members’ wallets +0\.00 +102\.00 +1000\.00 +-898\.00/,
  );
  await expect(figures('--from', '2026-04-01', '--at', '2026-03-31')).rejects.toThrow('first day is after');
});

test('fees and commissions are given by period, with the VAT that they include', async ({ market }) => {
  const { rows } = await twoSales(market);
  expect(await rows('fees', '--vat', '20')).toEqual([
    {
      period: '2026-03',
      curr: 'EURO',
      fees: 2,
      commissions: 0,
      gross: 2,
      vat_rate: 20,
      net: 1.67,
      vat: 0.33,
    },
    {
      period: '2026-04',
      curr: 'EURO',
      fees: 1,
      commissions: 60,
      gross: 61,
      vat_rate: 20,
      net: 50.83,
      vat: 10.17,
    },
  ]);
  expect(await rows('fees', '--period', 'year', '--vat', '5,5 %')).toMatchObject([{ gross: 63, vat: 3.28 }]);
  expect(await rows('fees', '--period', 'quarter', '--from', '2026-04-02')).toMatchObject([
    { period: '2026-Q2', vat: 0 },
  ]);
  await expect(rows('fees', '--vat', '101')).rejects.toThrow('from 0 to 100');
});

test('a purchase between currencies opens a position, valued at the rate of the date', async ({ market }) => {
  const { rows } = await twoSales(market);
  market.clock.set(Date.parse('2026-04-03T09:00:00Z'));
  await market.setRate(1.5);
  expect(await rows('positions', '--at', '2026-04-02')).toMatchObject([
    { curr: 'EURO', cash: 1000, owed: 988, position: 12, from_conversions: -51, in_euros: 12 },
    { curr: 'USD', cash: 1000, owed: 936.25, position: 63.75, from_conversions: 63.75, in_euros: 51 },
  ]);
  expect((await rows('positions'))[1]).toMatchObject({ usd_per_euro: 1.5, in_euros: 42.5 });
});

test('the register names the holders of a date, as text in CSV and XLSX', async ({ market }) => {
  const { rows, office, first, second } = await twoSales(market);
  const held = async (...more) =>
    (await rows('holders', ...more)).map(({ email, parts, percent }) => [email, parts, percent]);
  expect(await held('--at', '2026-03-09')).toEqual([]);
  expect(await held('P1', '--at', '2026-04-01')).toEqual([
    [null, 6, 60],
    [first.email, 4, 40],
  ]);
  expect(await held()).toEqual([
    [null, 4, 40],
    [first.email, 4, 40],
    [second.email, 2, 20],
  ]);

  const [csv, xlsx, pdf] = ['holders.csv', 'holders.XLSX', 'holders.pdf'].map(newFile);
  const save = (out) =>
    office.json('reports', 'holders', '--at', '2026-04-01', '--language', 'fr', '--out', out);
  expect(await save(csv)).toMatchObject({ total: 2, file: csv });
  expect(readFileSync(csv, 'utf8').split('\r\n')[2]).toBe(
    `2026-04-01;P0001;'=1+1;Zoé Member;${first.email};FR;4;40,000000`,
  );
  await save(xlsx);
  const sheet = strFromU8(unzipSync(readFileSync(xlsx))['xl/worksheets/sheet1.xml']);
  expect(sheet).toMatch(/Détenteur.*>=1\+1<\/t>.*Zoé Member.*<v>4<\/v>/s);
  await expect(save(csv)).rejects.toThrow('exists already');
  await expect(save(pdf)).rejects.toThrow('.csv or .xlsx');
  expect(existsSync(pdf)).toBe(false);
});

/** Beancount accepts the journal, and its own sums are the trial balance's and those of `accounts`. */
async function expectSameInBeancount(office, ...at) {
  const out = newFile('house.beancount');
  await office.json('reports', 'journal', '--out', out, ...at);
  expect(await run('bean-check', [out])).toEqual({ stdout: '', stderr: '' });
  const query = 'select account, currency, sum(number) as total group by account, currency';
  const found: string[][] = parse((await run('bean-query', ['-f', 'csv', out, query])).stdout, {
    trim: true,
    from: 2,
  });
  const key = (name, currency) => `${name.replace(/^\w+:|_/g, '').toLowerCase()} ${currency.slice(0, 3)}`;
  const { rows } = await office.json('reports', 'trial-balance', ...at);
  expect(
    Object.fromEntries(found.map(([account, currency, total]) => [key(account, currency), Number(total)])),
  ).toEqual(
    Object.fromEntries(
      rows.filter(({ book }) => book !== 'total').map((row) => [key(row.book, row.curr), row.balance]),
    ),
  );
  for (const { curr, owed_to_members, owed_to_consignors } of (await office.json('accounts', ...at))
    .currencies) {
    const debts = found.filter(
      ([account, currency]) => account.startsWith('Liabilities:') && curr.startsWith(currency),
    );
    expect(debts.reduce((sum, [, , total]) => sum - Number(total), 0)).toBeCloseTo(
      owed_to_members + owed_to_consignors,
      2,
    );
  }
  return found.length;
}

test.runIf(findProgram('bean-check'))(
  'Beancount finds the same balances, at any date',
  { timeout: 60_000 },
  async ({ market }) => {
    const { office } = await twoSales(market);
    expect(await expectSameInBeancount(office, '--at', '2026-03-31')).toBe(4);
    expect(await expectSameInBeancount(office)).toBe(11);
  },
);

test.runIf(findProgram('bean-check')).each(releases)(
  'and in two years of release $version',
  { timeout: 60_000 },
  async ({ twoYears }) => {
    const database = await emptyDatabase();
    onTestFinished(database.remove);
    await restore(database.location, twoYears.file('server.backup'));
    expect(await expectSameInBeancount(officeOf({ database }))).toBeGreaterThan(11);
  },
);
