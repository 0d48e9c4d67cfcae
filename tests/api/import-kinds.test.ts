import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeCatalogue } from '#server/office/import/store-catalogue.ts';
import { summarise } from '#server/office/import/summary.ts';
import { examples, readContent, workbook } from '#tests/support/importing.ts';
import { startMarket } from '#tests/support/market.ts';

const example = (name) => readFileSync(join(examples, name));
const load = async (market, content, options = {}) =>
  storeCatalogue(market.context, await readContent(content), options);
const tables = ['artists', 'artist_years', 'paintings', 'painting_files', 'valuations', 'files'];
const stored = (market) =>
  Promise.all(tables.map((table) => market.context.db.selectFrom(table).selectAll().execute()));

test('the examples reach the painting’s page, and loading them again changes nothing', async () => {
  await using market = await startMarket();
  const empty = await stored(market);
  const dry = await load(market, example('catalogue.xlsx'), { dryRun: true });
  expect(await stored(market)).toEqual(empty);
  const report = await load(market, example('catalogue.xlsx'));
  expect(report).toEqual({ ...dry, dry_run: false });
  expect(report).toMatchObject({
    ok: true,
    added: 3,
    artists: { added: 2 },
    statistics: { added: 5 },
    valuations: { added: 5 },
    files: { added: 5 },
  });

  const { id } = await market.context.db
    .selectFrom('paintings')
    .select('id')
    .where('number', '=', 1)
    .executeTakeFirstOrThrow();
  const painting = await market.call('paintings.detail', { painting_id: id, currency: 'EURO' });
  expect(painting).toMatchObject({
    total_part: 82 * 61 * 9,
    images: [expect.stringMatching(/png$/)],
    notice_fr: expect.stringMatching(/pdf$/),
    auth_certif_en: null,
    artist: { img: expect.stringMatching(/png$/), life_dates: { date_of_birth: 1911, date_of_death: 1987 } },
  });
  expect(painting.artist_evolution.at(-1)).toEqual({ year: 2024, value: 225 * 82 * 61 });
  const prices = await market.context.db
    .selectFrom('valuations')
    .select('part_price')
    .where('painting_id', '=', id)
    .orderBy('day')
    .execute();
  expect(prices.map(({ part_price }) => part_price)).toEqual([22_00, 23_50, 25_00]);

  const before = await stored(market);
  for (const name of [
    'catalogue.xlsx',
    'paintings.csv',
    'artists.csv',
    'statistics.csv',
    'valuations.csv',
    'documents.csv',
  ])
    expect(summarise(await load(market, example(name)))).not.toMatch(/[1-9] (added|updated)|Nothing/);
  expect(await stored(market)).toEqual(before);
  expect((await market.audit()).differences).toEqual([]);
});

test('a bad row in any sheet stops them all, and a skipped row writes nothing', async () => {
  await using market = await startMarket();
  const book = workbook({
    Values: [
      ['Painting', 'Date', 'Value'],
      [1, '2024-01-31', 9000],
      [1, '2024-01-31', 9900],
      [2, '2024-01-31', 9000],
      [1, '2024-02-29', 10],
      [1, '2024-03-31', '$9000'],
    ],
    Works: [
      ['ID', 'Title', 'Artist', 'Born', 'Size', 'Price', 'Notice FR', 'Images'],
      [1, 'Port', 'Ann Lee', 1950, '10 x 10 cm', 10, 'example.pdf', 'example.png; example-detail.png'],
    ],
    People: [
      ['Name', 'Born', 'Year', 'Lots sold'],
      ['Lee, Ann', null, 2020, 4],
      ['Ann Lee', 1951, 2021, 5],
      ['ANN LEE', null, 2020, 6],
    ],
    Papers: [
      ['Title', 'Document', 'File'],
      ['Port', 'Notice', 'example.pdf'],
    ],
  });
  const empty = await stored(market);
  expect(
    summarise(await load(market, book))
      .split('\n')
      .slice(1),
  ).toEqual(
    [
      'Sheet "Values", row 3: sheet "Values", row 2 values the same painting on the same day',
      'Sheet "Values", row 4, column "Painting": "2" is not the id, symbol or title',
      'Sheet "Values", row 5: it values a part of P0001 at 0.01 EUR, against 10.00',
      'Sheet "Values", row 6: P0001 is listed in EUR,',
      'Sheet "People", row 3: "Ann Lee" has another year of birth in sheet "Works", row 2',
      'Sheet "People", row 4: sheet "People", row 2 has the same artist and year',
      'Sheet "Papers", row 2: sheet "Works", row 2 gives the same document',
    ].map((line) => expect.stringContaining(line)),
  );
  expect(await stored(market)).toEqual(empty);

  await load(market, book, { skipBadRows: true });
  const [artists, years, , files, valuations] = await stored(market);
  expect([artists, years, valuations]).toMatchObject([
    [{ name: 'Ann Lee', birth_year: 1950 }],
    [{ year: 2020, lots_sold: 4 }],
    [{ part_price: 10_00 }],
  ]);
  expect(files?.map(({ role }) => role)).toEqual(['image', 'image', 'notice_fr']);

  await load(market, 'Artist,Year,Turnover\nAnn Lee,2020,500');
  expect((await stored(market))[1]).toMatchObject([{ lots_sold: 4, turnover: 500_00, currency: 'EURO' }]);
  expect((await load(market, 'Artist,Year,Record\nAnn Lee,2020,$90')).problems[0]?.cause).toContain(
    'is in EUR.',
  );
});
