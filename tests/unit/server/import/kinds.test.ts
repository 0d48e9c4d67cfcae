import { expect, test } from 'vitest';
import { readLife } from '#server/platform/spreadsheets/values.ts';
import { readContent } from '#tests/support/importing.ts';

test.each([
  ['1802–1873', 1802, 1873],
  ['(c. 1802-73)', 1802, 1873],
  ['née en 1930', 1930, undefined],
  ['1930–', 1930, undefined],
  ['died 1516', undefined, 1516],
  ['active 1630–1650', undefined, undefined],
])('reads the life %j', (text, birth, death) => {
  expect(readLife(text, 2026)).toEqual({ birth, death });
});

test.each([
  ['Titre;Artiste;Dimensions (H x L, cm)\nPort;Zoé;82 x 61', 'paintings'],
  ['Nom;Dates\nZoé;1900-1980', 'artists'],
  ['Title,Artist,Date,Estimate\nPort,Zoé,2024-01-31,100', 'valuations'],
  ['Symbol,Date,Price\nP0001,2024-01-31,10', 'valuations'],
  ['Tableau;Type;Langue;Fichier\n1;Titre de propriété;Français;example.pdf', 'documents'],
])('tells the kind of %j', async (text, kind) => {
  expect(await readContent(text)).toMatchObject({
    tables: [{ kind, rows: 1 }],
    problems: [],
    ignoredColumns: [],
  });
});

test('paintings without sizes are not taken for valuations, unless the operator says so', async () => {
  const text = 'Title,Artist,Date,Price\nPort,Zoé,2024-01-31,10';
  await expect(readContent(text)).rejects.toThrow(/Read as paintings.*--kind/);
  expect((await readContent(text, { kind: 'valuations' })).valuations).toMatchObject([{ partPrice: 10_00 }]);
});

test('reads French statistics, with their zeros and gaps', async () => {
  const text =
    'Artiste;Année;Indice;Prix au cm² ($);Chiffre d’affaires;Lots vendus;Invendus\nZoé;2024;104,5555;12,5;1 250 000;0;-';
  expect((await readContent(text)).artists[0]?.results).toEqual({
    year: 2024,
    currency: 'USD',
    figures: { rating_index: 104_56, price_per_cm2: 12_50, turnover: 1_250_000_00, lots_sold: 0 },
  });
});

test.each([
  ['Artist,Year,Turnover\nAnn,,5', 'Year', 'the year is missing'],
  ['Artist,Year,Turnover (€),Record\nAnn,2020,5,$6', 'Turnover (€)', 'both in USD and in EUR'],
  ['Artist,Year,Lots sold\nAnn,2020,2.5', 'Lots sold', 'whole number'],
  ['Painting,Date,Value\n1,03/04/2024,5', 'Date', 'day first or month first'],
  ['Painting,Date,Value\n1,2027-01-01,5', 'Date', 'in the future'],
  ['Painting,Document,File\n1,Invoice,example.pdf', 'Document', 'is not prospectus'],
  ['Painting,Document,File\n1,Notice,example.png', 'File', 'is not a PDF'],
])('names the column and the cause in %j', async (text, column, cause) => {
  expect((await readContent(text)).problems).toMatchObject([
    { row: 2, column, cause: expect.stringContaining(cause) },
  ]);
});

test.each([
  'Artist,Year,Record,Turnover,Currency\nAnn,2020,"420,000","1,850,000",EUR\nTotal,,"420,000","1,850,000"',
  '```csv\nArtist;Year;Record;Index;Currency\nAnn;2020;420.000;99,5;Euro.\n```',
])('reads thousands by the numbers beside them, and no artist from the last line of %j', async (text) => {
  expect(await readContent(text)).toMatchObject({
    problems: [],
    artists: [{ results: { currency: 'EURO', figures: { record_price: 420_000_00 } } }],
  });
});

test('asks about thousands that nothing settles, and names the column that a kind lacks', async () => {
  expect((await readContent('Artist;Year;Record\nAnn;2020;420,000')).problems[0]?.cause).toContain(
    '--decimal',
  );
  await expect(readContent('Who,Year,Turnover,Lots sold\nAnn,2020,1,1')).rejects.toThrow(
    '--map artist=COLUMN',
  );
});
