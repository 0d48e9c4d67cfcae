import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, vi } from 'vitest';
import { catalogueImport } from '#server/office/import/changes.ts';
import { storeCatalogue } from '#server/office/import/store-catalogue.ts';
import { transact } from '#server/platform/context.ts';
import * as drafts from '#server/platform/tasks/drafts.ts';
import { ITEMS_PER_STEP, runTask } from '#server/platform/tasks/tasks.ts';
import { declareDividend, dividendPayment } from '#server/works/dividends/dividends.ts';
import { DAY_MS } from '#shared/time.ts';
import { addCrowdedPainting, catalogueOf, countOf } from '#tests/support/crowd.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { fundHouse } from '#tests/support/house.ts';
import { readContent, workbook } from '#tests/support/importing.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';
import { launch } from '#tests/support/server-process.ts';

vi.setConfig({ testTimeout: 120_000 });

const HOLDERS = 30 * ITEMS_PER_STEP;

/** Kills a real command once it has added a row to `table`, and shows that it left steps, and sound books. */
async function killMidway(market, table, args) {
  const before = await countOf(market, table);
  const { child, ended, output } = launch([...args, ...market.database.args], market.database.env);
  await vi.waitUntil(async () => child.exitCode !== null || (await countOf(market, table)) > before, {
    timeout: 90_000,
    interval: 5,
  });
  child.kill('SIGKILL');
  await ended;
  expect(await countOf(market, 'task_steps'), output.stderr).toBeGreaterThan(0);
  expect((await market.audit()).differences).toEqual([]);
}

async function wallets({ context }) {
  const { rows } = await sql`
    select asset, available, count(*) as holders from balances where asset in ('EURO', 'USD')
    group by asset, available order by asset, available`.execute(context.db);
  return rows;
}

/** A euro for each part, at 1.25 dollars. */
const paidOnce = [1_00, 2_00, 3_00, 1_25, 2_50, 3_75].map((available, at) => ({
  asset: at < 3 ? 'EURO' : 'USD',
  available,
  holders: HOLDERS / 6,
}));

test('a dividend, then its reversal, killed midway, reach each holder once', async ({ market }) => {
  const { parts } = await addCrowdedPainting(market, HOLDERS);
  const office = officeOf(market);
  const pay = (amount) => ['dividends', 'pay', 'P1', '--year', '2025', '--amount', `${amount}.00`];
  const reverse = ['dividends', 'reverse', 'P1', '--year', '2025', '--reason', 'Wrong painting'];

  // The rate must be fresh by the system's clock, which commands use.
  market.clock.set(Date.now());
  await market.setRate(1.25);
  await fundHouse(market);
  await killMidway(market, 'dividend_shares', pay(parts));
  await expect(office.text(...pay(5))).rejects.toThrow('is still being paid');
  await expect(office.text(...reverse)).rejects.toThrow('is still being paid');
  const [{ reference }] = (await office.json('dividends', 'list')).dividends;
  const [again] = await Promise.all([
    office.json(...pay(parts)),
    runTask(market.context, dividendPayment, reference, 3),
  ]);
  expect(again).toMatchObject({ ok: true, resumed: true });
  expect(await wallets(market)).toEqual(paidOnce);

  await killMidway(market, 'outbox', reverse);
  await expect(office.text(...pay(parts))).rejects.toThrow('is still being reversed');
  await market.runJobs();
  expect(await wallets(market)).toEqual(
    ['EURO', 'USD'].map((asset) => ({ asset, available: 0, holders: HOLDERS / 2 })),
  );
  expect(await countOf(market, 'outbox')).toBe(HOLDERS);
  expect((await office.json('dividends', 'list')).dividends).toMatchObject([
    { state: 'reversed', holders: HOLDERS },
  ]);
});

test('a dividend goes to the holders of its record instant, at its rate, whatever happens before its steps', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  await transact(market.context, (tx) => declareDividend(tx, { paintingId: id, year: 2025, cents: 20_00 }));
  await members[0].sell(id, 10, 10);
  await members[1].buy(id, 10);
  await market.setRate(2);
  expect((await market.audit()).differences).toEqual([]);
  await Promise.all([market.runJobs(), market.runJobs()]);
  expect([await members[0].wallet(), await members[1].wallet()]).toEqual([1110_00, 1000_00 - 125_00 + 12_50]);
});

test('a step that fails changes nothing, and is taken again', async ({ market }) => {
  const { id, parts } = await addCrowdedPainting(market, 3 * ITEMS_PER_STEP);
  const { reference } = await transact(market.context, (tx) =>
    declareDividend(tx, { paintingId: id, year: 2025, cents: parts * 100 }),
  );
  const faulty = {
    ...dividendPayment,
    async apply(tx, shares, step) {
      await dividendPayment.apply(tx, shares, step);
      if (step.position === 1) throw new Error('Fault');
    },
  };
  await expect(runTask(market.context, faulty, reference)).rejects.toThrow('Fault');
  expect(await countOf(market, 'dividend_shares')).toBe(ITEMS_PER_STEP);
  await market.runJobs();
  expect(await countOf(market, 'dividend_shares')).toBe(3 * ITEMS_PER_STEP);
});

test('an import killed midway ends whole and once, by the next import or by the server', async ({
  market,
  onTestFinished,
}) => {
  const PAINTINGS = 30 * ITEMS_PER_STEP;
  const folder = temporaryFolder();
  onTestFinished(() => folder.remove());
  const [file, office] = [join(folder.path, 'paintings.csv'), officeOf(market)];
  const titles = async () =>
    (await market.context.db.selectFrom('paintings').select('title_en').orderBy('number').execute()).map(
      ({ title_en }) => title_en,
    );
  const studies = (count) => Array.from({ length: count }, (_, i) => `Study ${i}`);

  writeFileSync(file, catalogueOf(PAINTINGS));
  await killMidway(market, 'paintings', ['import', file]);
  await expect(office.text('import', file, '--dry-run')).rejects.toThrow('still being applied');
  expect(await office.json('import', file)).toMatchObject({ resumed: true, added: 0, unchanged: PAINTINGS });
  expect(await titles()).toEqual(studies(PAINTINGS));

  writeFileSync(file, catalogueOf(2 * PAINTINGS));
  await killMidway(market, 'paintings', ['import', file]);
  await market.runJobs();
  expect(await titles()).toEqual(studies(2 * PAINTINGS));
  expect(await countOf(market, 'artists')).toBe((2 * PAINTINGS) / 10);
});

test('an import killed before it starts changes nothing, and is forgotten', async ({ market }) => {
  const artist = {
    id: 'ann',
    name: 'Ann',
    biography_en: '',
    biography_fr: '',
    birth_year: null,
    death_year: null,
    picture: null,
  };
  await drafts.draftTask(market.context, catalogueImport, 'IMP-1', [{ kind: 'artist', artist }]);
  await market.runJobs();
  expect([await countOf(market, 'artists'), await countOf(market, 'task_steps')]).toEqual([0, 1]);
  market.clock.advance(DAY_MS);
  await market.runJobs();
  expect([await countOf(market, 'artists'), await countOf(market, 'task_steps')]).toEqual([0, 0]);
});

test('a painting bought between an import’s plan and its step keeps its terms, and the report says so', async ({
  market,
}) => {
  const headings = ['id', 'title', 'artist', 'width_cm', 'height_cm', 'price'];
  const first = await readContent(`${headings.join()}\n1,Harbour,Ann,10,10,1`);
  await storeCatalogue(market.context, first, { open: true });
  const painting = () => market.context.db.selectFrom('paintings').selectAll().executeTakeFirstOrThrow();
  const [{ id }, member] = [await painting(), await market.addMember()];
  const second = await readContent(
    workbook({
      Paintings: [headings, ['1', 'Harbour', 'Ann', 20, 10, '$2']],
      Valuations: [
        ['Painting', 'Date', 'Value'],
        ['1', '2026-01-05', 5400],
      ],
    }),
  );

  const { draftTask: draft } = drafts;
  vi.spyOn(drafts, 'draftTask').mockImplementationOnce(async (...args) => {
    await member.buy(id, 1);
    return draft(...args);
  });
  const report = await storeCatalogue(market.context, second, {});
  expect(await painting()).toMatchObject({
    width_um: 200_000,
    total_parts: 900,
    issue_price: 1_00,
    currency: 'EURO',
  });
  expect(await countOf(market, 'valuations')).toBe(0);
  expect(report.notes[0].cause).toContain(
    'found a buyer during the import, so it keeps its 900 parts at 1.00 EUR',
  );
});
