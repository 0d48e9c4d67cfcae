import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { storeCatalogue } from '#server/office/import/store-catalogue.ts';
import { summarise } from '#server/office/import/summary.ts';
import { migrate } from '#server/platform/database/migrate.ts';
import { imports } from '#server/platform/database/migrations/0120-imports.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { readContent, workbook } from '#tests/support/importing.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';

const load = async (market, content, options = {}) =>
  storeCatalogue(market.context, await readContent(content), options);

test('a painting without a price is announced with none, and no command sells it', async ({ market }) => {
  const office = officeOf(market);
  const text = 'id,title,artist,size\nA-1,Port,Ann,10 x 10 cm\nA-2,Field,Ann,10 x 10 cm';
  expect(summarise(await load(market, text, { open: true }))).toMatch(
    /Nothing was imported.*no price.*--price/s,
  );
  expect(summarise(await load(market, text))).toContain('No price yet: 2 paintings');
  expect((await load(market, text, { open: true })).ok).toBe(false);
  await expect(office.text('sale', 'open', 'A-1')).rejects.toThrow('has no price');
  await expect(market.context.db.updateTable('paintings').set({ market: 2 }).execute()).rejects.toThrow(
    'priced_before_sale',
  );

  const listed = async () => (await office.json('paintings')).paintings;
  const [{ id }] = await listed();
  expect(await market.call('paintings.detail', { painting_id: id, currency: 'EURO' })).toMatchObject({
    price_per_part: { cents: 0 },
    starting_price: { cents: 0 },
    painting_price: { cents: 0 },
    evolution_list: [],
    artist: { ic_artist_euro: null, painting_count: 2 },
  });
  await office.text('valuations', 'record', 'A-1', '--part-price', '30');

  await office.text('sale', 'open', 'A-1', '--price', '12,50');
  expect(await listed()).toMatchObject([
    { sale: 'primary', issue_price: { value: 12.5 }, mark: { value: 12.5 } },
    { sale: 'announced', issue_price: null, mark: null },
  ]);
  await load(market, 'id,title,artist,size,price\nA-2,Field,Ann,10 x 10 cm,0.01', { open: true });
  expect((await listed())[1]).toMatchObject({ sale: 'primary', issue_price: { value: 0.01 } });
  expect((await market.audit()).differences).toEqual([]);
});

test('an implausible size needs the operator to insist, once', async ({ market }) => {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  const [file, text] = [join(folder.path, 'a.csv'), 'name,size,artist\nPanorama,14 x 40 m,'];
  writeFileSync(file, text);
  expect((await load(market, `${text}Ann`)).problems[0]?.cause).toContain('implausible');
  expect(await officeOf(market).json('import', file, '--artist', 'Ann', '--any-size')).toMatchObject({
    added: 1,
  });
  expect(await load(market, `${text}Ann`)).toMatchObject({ ok: true, unchanged: 1 });
});

test('an imported id names its painting, and is never taken for another’s symbol', async ({ market }) => {
  const office = officeOf(market);
  const ids = ['1990.1', 'Été-2', 'P00001', 'P2', 'P0003'];
  await load(
    market,
    ['id,title,artist,size,price', ...ids.map((id) => `${id},Port,Ann,9 x 9 cm,1`)].join('\n'),
  );
  const { paintings } = await office.json('paintings');
  expect(paintings.map(({ import_id }) => import_id)).toEqual(ids);
  expect(await office.text('paintings', 'ete-2')).toMatch(/P0002 +Été-2/);
  for (const [at, name] of [' 1990.1', 'ÉTÉ-2', 'P00001', 'p2', 'P5'].entries())
    expect((await office.json('sale', 'open', name)).painting_id).toBe(paintings[at].id);
  await expect(office.text('sale', 'open', 'P0003')).rejects.toThrow(/symbol of .* and the imported id of/);
  await expect(office.text('sale', 'open', 'P00002')).rejects.toThrow('There is no painting');
});

test('the valuations of a painting in a bad row point to that row', async ({ market }) => {
  const book = workbook({
    Works: [
      ['ID', 'Title', 'Artist', 'Size', 'Price'],
      ['A-1', 'Port', 'Ann', 'n/a', 10],
      ['A-2', 'Field', 'Ann', '10 x 10 cm', 10],
    ],
    Values: [
      ['Painting', 'Date', 'Value'],
      ['A-1', '2024-01-31', 9000],
      ['A-2', '2024-01-31', 9000],
    ],
  });
  expect(summarise(await load(market, book))).toMatch(/has 1 bad row.*"A-1" is in sheet "Works", row 2/s);
  expect(await load(market, book, { skipBadRows: true })).toMatchObject({
    added: 1,
    valuations: { added: 1 },
    left_out: [{ sheet: 'Values', row: 2 }],
  });
});

test('keys folded by 0.1.0 are folded again, even where two now collide', async ({ market }) => {
  const { db } = market.context;
  const text = 'title,artist,size\nKırmızı 1876–7,Đorđe,9 x 9 cm';
  await load(market, `${text}\nB,Ann,9 x 9 cm\nC,Ann,9 x 9 cm`);
  const old = ['name:["đorđe","kırmızı 1876–7"]', 'name:["ann","sarı"]', 'name:["ann","sari"]'];
  for (const [at, key] of old.entries())
    await sql`update paintings set import_key = ${key} where number = ${at + 1}`.execute(db);
  const { engine } = market.database.location;
  await migrate(db, engine, { ...migrations, '9999-again': () => imports(engine).slice(-1) });
  const keys = await db.selectFrom('paintings').select('import_key').orderBy('number').execute();
  expect(keys.map(({ import_key }) => import_key)).toEqual(old.with(0, 'name:["dorde","kirmizi 1876-7"]'));
  expect(await load(market, text, { dryRun: true })).toMatchObject({ added: 0, unchanged: 1 });
});

test('search finds letters that do not decompose', async ({ market }) => {
  await load(market, 'title,artist,size\nKırmızı,Þóra Đurić,9 x 9 cm\nOther,Ann,9 x 9 cm');
  for (const search of ['kirmizi', 'KIRMIZI', 'thora duric'])
    expect((await market.call('paintings.list', { search })).paintings).toMatchObject([
      { title: { en: 'Kırmızı' } },
    ]);
});
