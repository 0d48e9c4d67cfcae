import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { storeCatalogue } from '#server/office/import/store-catalogue.ts';
import { sampleData, temporaryFolder } from '#tests/support/folders.ts';
import { readContent } from '#tests/support/importing.ts';
import { startMarket } from '#tests/support/market.ts';
import { runServerCommand } from '#tests/support/server-process.ts';

vi.setConfig({ testTimeout: 120_000 });

const header = 'id,title,artist,width_cm,height_cm,price';
let market: Awaited<ReturnType<typeof startMarket>>;
let folder;

beforeEach(async () => {
  market = await startMarket();
  folder = temporaryFolder();
});

afterEach(async () => {
  const { differences } = await market.audit();
  await market.close();
  folder.remove();
  if (differences.length > 0) throw new Error(`The audit failed: ${JSON.stringify(differences)}`);
});

function write(name, content) {
  writeFileSync(join(folder.path, name), content);
  return join(folder.path, name);
}

const run = (...args) => runServerCommand([...args, ...market.database.args], market.database.env);
const runJson = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
const paintings = () => market.context.db.selectFrom('paintings').selectAll().orderBy('number').execute();

async function load(text, options = {}) {
  return storeCatalogue(market.context, await readContent(text, { folder: folder.path }), options);
}

test('a second run changes nothing, and opening later keeps the price', async () => {
  const text = `${header}\n1,Harbour,Ann,10,10.5,$12.50\n2,Field,ANN,1,1,`;
  expect(await load(text)).toMatchObject({
    added: 2,
    artists: { added: 1 },
    defaults: { price: 1, currency: 1 },
  });
  const before = await paintings();
  expect(await load(text)).toMatchObject({
    added: 0,
    updated: 0,
    unchanged: 2,
    artists: { added: 0, updated: 0 },
  });
  expect(await paintings()).toEqual(before);

  expect(
    await load('id,title,artist,width_cm,height_cm\n1,Harbour,Ann,10,10.5', { open: true }),
  ).toMatchObject({ opened: 1 });
  expect(await paintings()).toMatchObject([
    { market: 2, total_parts: 945, issue_price: 12_50, currency: 'USD', title_fr: 'Harbour' },
    { market: 1, total_parts: 9, priced: 0, currency: 'EURO' },
  ]);
});

test('two imports at once add each painting once', async () => {
  const text = `${header}\n1,Harbour,Ann,10,10,1\n2,Field,Ann,10,10,1`;
  const [first, second] = await Promise.all([load(text), load(text)]);
  expect(first.added + second.added).toBe(2);
});

test('one bad row stops everything, unless bad rows are skipped', async () => {
  const text = `${header}\n1,Harbour,Ann,10,10,1\n2,Dear,Bo,500,500,5000\n3,Speck,Cy,0.1,0.1,1`;
  expect(await load(text)).toMatchObject({ ok: false, problems: [{ row: 3 }, { row: 4 }] });
  expect(await load(text, { skipBadRows: true, dryRun: true })).toMatchObject({ ok: true, added: 1 });
  expect(await paintings()).toEqual([]);
  expect(await load(text, { skipBadRows: true })).toMatchObject({
    ok: true,
    added: 1,
    artists: { added: 1 },
  });
  expect(await paintings()).toHaveLength(1);
});

test('terms follow corrections until a part is reserved or held', async () => {
  for (const row of ['10,10,1', '20,10,2', '5,10,3'])
    await load(`${header}\n1,Harbour,Ann,${row}`, { open: true });
  const terms = { total_parts: 450, issue_price: 3_00, mark: 3_00, currency: 'EURO' };
  const [painting] = await paintings();
  expect(painting).toMatchObject(terms);

  const member = await market.addMember();
  const { reference_id } = await member.reserve(painting?.id, 2);
  const { notes } = await load(`${header}\n1,Port,Ann,5,10,$9`);
  expect(notes[0]?.cause).toContain('keeps its 450 parts at 3.00 EUR');
  await member.call('purchase.confirm', { reference_id, code: await member.smsCode() });
  await load(`${header}\n1,Port,Ann,6,10,$9`);
  expect(await paintings()).toMatchObject([{ ...terms, title_en: 'Port', width_um: 60_000 }]);
});

test('another work never overwrites a painting', async () => {
  await load(`${header},year\n1,Harbour,Ann,10,10,1,\n,Untitled,Ann,10,10,1,1950`);
  const { problems } = await load(`${header},year\n1,Field,Bo,10,10,1,\n,Untitled,Ann,20,20,1,1960`);
  expect(problems.map(({ cause }) => /replace (P\d+)/.exec(cause)?.[1])).toEqual(['P0001', 'P0002']);
});

test('a painting is recognised by its picture, and when the file gains ids', async () => {
  write('a.jpg', createCanvas(30, 20).toBuffer('image/png'));
  for (const start of [',Harbor,Anne', ',Harbour,Anne', ',Harbour,Ann', '7,Harbour,Ann'])
    await load(`${header},image\n${start},10,10,1,a.jpg`);
  expect(await paintings()).toMatchObject([
    { import_key: 'id:7', title_en: 'Harbour', cover: expect.stringMatching(/png$/) },
  ]);
  expect(await market.context.db.selectFrom('artists').select('name').execute()).toEqual([{ name: 'Ann' }]);
});

test('pictures must be real, and in the folder', async () => {
  write('text.jpg', 'hello');
  const rows = ['text.jpg', 'gone.jpg', '../other.jpg'].map((name) => `${name},A,Ann,1,1,1,${name}`);
  const { problems } = await load([`${header},image`, ...rows].join('\n'));
  expect(problems.map(({ cause }) => cause)).toEqual(
    ['not a JPEG', 'does not exist', 'is outside'].map((cause) => expect.stringContaining(cause)),
  );
});

test('the command names its defaults, bad rows and limits, and its dry run creates nothing', async () => {
  const file = write('a.csv', 'titre;artiste;largeur;hauteur\nPort;Zoé;10;10\n');
  const data = join(folder.path, 'new');
  const dry = await runServerCommand(['import', file, '--unit', 'CM', '--dry-run', '--data', data]);
  expect(dry.stdout).toMatch(/Dry run.*No price yet: 1 painting.*default currency, EUR,/s);
  expect(existsSync(data)).toBe(false);
  expect(await run('import', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Row 2, column "largeur": "10" has no unit'),
  });
  truncateSync(file, 20_000_001);
  expect(await runJson('import', file)).toEqual({
    ok: false,
    error: expect.stringContaining('limit of 20 MB'),
  });
});

test('a file that cannot be read creates no marketplace', async () => {
  const [file, data] = [write('unread.csv', 'one,two\n1,2\n'), join(folder.path, 'unread')];
  for (const command of [['import'], ['rates', 'import']]) {
    expect((await runServerCommand([...command, file, '--data', data])).code).toBe(1);
    expect(existsSync(data)).toBe(false);
  }
});

test('rates are added, corrected and left alone', async () => {
  const rates = (rows) => runJson('rates', 'import', write('rates.csv', `Date,USD,\n${rows}`));
  expect(await rates('2026-03-09,1.1,\n2026-03-06,1.2,')).toMatchObject({ added: 2, last_day: '2026-03-09' });
  expect(await rates('2026-03-09,1.1005,\n2026-03-06,1.2,')).toMatchObject({
    added: 0,
    corrected: 1,
    unchanged: 1,
  });
  expect(await market.context.db.selectFrom('rates').select('usd_per_euro').orderBy('day').execute()).toEqual(
    [{ usd_per_euro: 1_200_000 }, { usd_per_euro: 1_100_500 }],
  );
});

const samples = sampleData('.') ?? '';

test.skipIf(!samples)('the sample paintings load with their pictures, and the ECB history', async () => {
  const file = join(samples, 'paintings/paintings.csv');
  expect(await runJson('import', file, '--price', '25', '--currency', 'EURO', '--open')).toMatchObject({
    added: 24,
    opened: 24,
  });
  const [first] = await paintings();
  expect(first).toMatchObject({ title_fr: 'La Joconde', year: 1503, total_parts: 53 * 77 * 9 });
  expect((await fetch(`${market.url}/${first?.thumbnail}`)).headers.get('content-type')).toBe('image/jpeg');
  expect(await runJson('rates', 'import', join(samples, 'fx/eurofxref-hist.csv'))).toMatchObject({
    added: 6983,
    usd_per_euro: '1.1684',
  });
});

test.skipIf(!samples)('Tate’s catalogue loads with no option but to skip its bad rows', async () => {
  const catalogue = await readContent(readFileSync(join(samples, 'museum/tate_paintings.csv')));
  const report = await storeCatalogue(market.context, catalogue, { skipBadRows: true });
  expect(catalogue.paintings.filter(({ year }) => year === undefined).length).toBeGreaterThan(0);
  expect([report.added, report.problems.length]).toEqual([1583, 27]);
  expect((await paintings())[0]).toMatchObject({
    title_en: 'Low Life',
    year: 1829,
    width_um: 352_000,
    height_um: 457_000,
  });
});
