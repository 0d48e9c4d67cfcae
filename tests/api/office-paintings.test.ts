import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { commands } from '#shared/office/commands.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { fundHouse } from '#tests/support/house.ts';
import { examples } from '#tests/support/importing.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';
import { addStaff, upload } from '#tests/support/staff.ts';

const picturePath = join(examples, 'example.png');
const picture = (name) => upload(name, readFileSync(picturePath));
const sheet = (...rows) =>
  upload('works.csv', ['id,title,artist,width_cm,height_cm,image', ...rows].join('\n'));
const form = { title: 'Low Tide', artist: 'Ann Lee', height: '10', width: '20,5', price: '25' };

test('an uploaded spreadsheet reads only the files that came with it', async ({ market }) => {
  const staff = await addStaff(market, 'operations');
  const onDisk = ['example.png', picturePath, 'docs/examples/example.png', `${market.url}/example.png`];
  const rows = ['scans\\Été.PNG', 'other/été.png', ...onDisk].map(
    (name, at) => `${at},Work ${at},Ann,10,10,${name}`,
  );
  // A name that a command line would take for a path, beside which the picture lies.
  const input = {
    file: { ...sheet(...rows), name: join(examples, 'works.csv') },
    files: [picture('Été.png'.normalize('NFD'))],
  };

  const { result } = await staff.answer('import', input, { dry_run: true });
  const absent = 'is not among the files';
  expect(result.ok).toBe(false);
  expect(result.problems).toMatchObject(
    ['has the same name', absent, absent, absent, 'is a web address'].map((cause, at) => ({
      row: at + 3,
      column: 'image',
      cause: expect.stringContaining(cause),
    })),
  );
  expect(result.problems[1].cause_fr).toContain('ne fait pas partie des fichiers joints');
  expect(result.summary.en).toContain('5 bad rows. Correct the file, or add “Skip bad rows”.');
  expect(result.summary.fr).toContain('le fichier contient 5 lignes erronées');
  await expect(staff.run('import', input)).rejects.toThrow('Nothing was imported');
  await expect(staff.run('import', { ...input, images: examples })).rejects.toThrow('no field “images”');
  expect((await staff.run('paintings list')).total).toBe(0);

  await staff.run('import', { ...input, skipBadRows: true });
  const { paintings } = await staff.run('paintings list');
  expect(paintings).toMatchObject([{ title: 'Work 0', issue_price: null }]);
  expect((await fetch(`${market.url}/${paintings[0].thumbnail}`)).status).toBe(200);
});

test('a file that cannot be read is refused in both languages', async ({ market }) => {
  const staff = await addStaff(market, 'operations');
  for (const [input, en, fr] of [
    [{ file: upload('a.csv', ' ') }, 'a.csv is empty', 'a.csv est vide'],
    [{ file: upload('a.csv', 'title,artist\nA,Ann') }, 'with “Column mapping”', 'aucune colonne ne donne'],
    [{ file: sheet('1,A,Ann,1,1,'), price: 'free' }, '“Price of a part” "free"', 'n’est pas un nombre'],
  ] as const) {
    expect((await staff.send('import', input)).error).toEqual({
      en: expect.stringContaining(en),
      fr: expect.stringContaining(fr),
    });
  }
});

test('a painting is added once, through the import’s checks', async ({ market }) => {
  const staff = await addStaff(market, 'operations');
  for (const [change, field, cause] of [
    [{ picture: upload('tide.png', 'text') }, 'picture', 'not a JPEG'],
    [{ year: '2999' }, 'year', 'in the future'],
    [{ width: 'wide' }, 'width', 'not a number'],
    [{ price: '0' }, 'price', 'more than zero'],
    [{ height: '82 m' }, undefined, 'add “Accept any size”'],
  ] as const) {
    const refusal = await staff.send('paintings add', { ...form, ...change });
    expect([refusal.field, refusal.error.en]).toEqual([field, expect.stringContaining(cause)]);
  }
  const dry = await staff.answer('paintings add', form, { dry_run: true });
  expect(dry.result).toMatchObject({ symbol: null, issue_price: { value: 25, curr: 'EURO' } });

  const added = await staff.run('paintings add', { ...form, picture: picture('tide.png') });
  expect(added).toMatchObject({ symbol: 'P0001', parts: dry.result.parts });
  expect((await staff.run('paintings show', { painting: 'p1' })).painting).toMatchObject({
    sale: 'announced',
    height_cm: 10,
    width_cm: 20.5,
    cover: expect.stringMatching(/^files\//),
  });
  await expect(staff.run('paintings add', { ...form, title: 'LOW TIDE', price: '1' })).rejects.toThrow(
    'already in the catalogue, as P0001',
  );
});

test('an edit changes what it names, and never the terms that somebody bought on', async ({ market }) => {
  const staff = await addStaff(market, 'operations');
  const { id, total_parts } = await market.addPainting({ width_um: 100_250 });
  const show = async () => (await staff.run('paintings show', { painting: id })).painting;
  const edit = (change) => staff.run('paintings edit', { painting: id, ...change });
  const before = await show();
  expect(await edit({})).toMatchObject({ changed: false, notes: [] });

  const edited = await edit({ titleFr: 'Marée', price: '30' });
  expect(commands['paintings edit'].changes && commands['paintings edit'].says(edited, true, 'fr')).toBe(
    'P0001 change\u00a0: titre français, prix d’émission.',
  );
  const price = { value: 30, curr: 'EURO' };
  expect(await show()).toEqual({ ...before, title_fr: 'Marée', issue_price: price, mark: price });

  await (await market.addMember()).buy(id, 2);
  const { notes } = await edit({ title: 'Quite another', artist: 'Bo Ray', height: '50', price: '1' });
  expect(notes[0].en).toContain('has holders or reservations');
  expect(await show()).toMatchObject({
    title: 'Quite another',
    title_fr: 'Marée',
    artist: 'Bo Ray',
    parts: total_parts,
    issue_price: price,
    holders: 1,
    terms_fixed: true,
  });
});

test('the command line shows and edits, and a spreadsheet still finds a renamed painting', async ({
  market,
}) => {
  const { json, text } = officeOf(market);
  const folder = temporaryFolder();
  onTestFinished(() => folder.remove());
  const file = join(folder.path, 'works.csv');
  writeFileSync(file, 'title,artist,width_cm,height_cm\nFirst,Ann,10,10\nSecond,Ann,10,10');
  await json('import', file);
  await json('paintings', 'edit', 'P2', '--title', 'Renamed', '--picture', picturePath);
  expect(await text('paintings', 'show', 'P2')).toContain('P0002, Renamed by Ann\n  Size: 10 cm high');
  expect(await json('paintings', 'ann', '--limit', '1', '--offset', '1')).toMatchObject({
    total: 2,
    paintings: [{ symbol: 'P0002', thumbnail: expect.any(String) }],
  });
  expect(await json('import', file)).toMatchObject({ added: 0, updated: 1 });
});

test('a dividend, its reversal and a price set by hand wait for a second person', async ({ market }) => {
  const [first, second] = [await addStaff(market, 'operations'), await addStaff(market, 'operations')];
  const [{ id: painting }, member] = [await market.addPainting(), await market.addMember()];
  await member.buy(painting, 18);
  await fundHouse(market);
  const state = async () => {
    const { halt_reason, mark } = (await first.run('paintings show', { painting })).painting;
    return [await member.wallet(), halt_reason, mark.value];
  };
  async function approved(name, input) {
    const before = await state();
    const { status, proposal } = await first.answer(name, input);
    expect([status, await state()]).toEqual(['proposed', before]);
    await second.answer('approvals approve', { proposal });
    return state();
  }

  expect(await approved('dividends pay', { painting, year: '2025', amount: '900' })).toEqual([
    568_00,
    null,
    25,
  ]);
  expect(await approved('dividends reverse', { dividend: 'P1', year: '2025', reason: 'Mistyped' })).toEqual([
    550_00,
    null,
    25,
  ]);
  await first.run('halt', { painting, reason: 'Checking' });
  await first.run('resume', { painting });
  await first.run('halt', { painting, reason: 'Wrong price' });
  expect(await approved('resume', { painting, price: '20' })).toEqual([550_00, null, 20]);
});

test('a valuation waits for a second person, typed or imported', async ({ market }) => {
  const [first, second] = [await addStaff(market, 'operations'), await addStaff(market, 'operations')];
  await first.run('import', { file: sheet('A,Work,Ann,10,10,'), price: '25' });
  const prices = async () =>
    (await first.run('valuations list')).valuations.map((each) => each.part_price.value);
  async function approved(name, input) {
    const before = await prices();
    expect((await first.answer(name, input, { dry_run: true })).needs_approval).toBe(true);
    const { status, proposal } = await first.answer(name, input);
    expect([status, await prices()]).toEqual(['proposed', before]);
    const { says } = await second.answer('approvals approve', { proposal }).then(({ result }) => result);
    return [says.en, await prices()];
  }
  const day = { painting: 'P1', date: '2024-01-31' };
  expect(await approved('valuations record', { ...day, partPrice: '30' })).toContainEqual([30]);
  const file = upload('values.csv', 'painting,date,part price\nA,2024-01-31,40');
  expect(await approved('import', { file })).toEqual([
    expect.stringContaining('P0001 on 31 Jan 2024: €40.00 a part.'),
    [40],
  ]);
  await first.run('import', { file });
  expect(await approved('valuations remove', day)).toContainEqual([]);
});

test('an edit empties what is given empty', async ({ market }) => {
  const staff = await addStaff(market, 'operations');
  const optional = {
    titleFr: 'Marée',
    year: '1962',
    medium: 'Oil',
    description: 'Grey',
    descriptionFr: 'Gris',
  };
  await staff.run('paintings add', { ...form, ...optional, picture: picture('tide.png') });
  async function edited(...options) {
    await officeOf(market).json('paintings', 'edit', 'P1', ...options);
    return (await staff.run('paintings show', { painting: 'P1' })).painting;
  }
  expect(await edited('--year', '', '--medium', ' ', '--description-fr', '')).toMatchObject({
    year: null,
    medium: { en: '', fr: '' },
    description: { en: 'Grey', fr: 'Grey' },
    title_fr: 'Marée',
    cover: expect.any(String),
  });
  expect(
    await edited('--title', 'Ebb', '--title-fr', '', '--description', '', '--remove-picture'),
  ).toMatchObject({
    title_fr: 'Ebb',
    description: { en: '', fr: '' },
    cover: null,
    thumbnail: null,
  });
});

test('dividends are listed a page at a time', async ({ market }) => {
  const [staff, { id: painting }] = [await addStaff(market, 'operations'), await market.addPainting()];
  await (await market.addMember()).buy(painting, 18);
  await fundHouse(market);
  for (const year of ['2023', '2024', '2025'])
    await staff.run('dividends pay', { painting, year, amount: '90' });
  expect(
    await staff.run('dividends list', { painting, newestFirst: true, limit: '2', offset: '1' }),
  ).toMatchObject({
    total: 3,
    dividends: [{ year: 2024 }, { year: 2023 }],
  });
});
