import { expect, test } from 'vitest';
import { readContent } from '#tests/support/importing.ts';

const read = (content, mapping = {}) => readContent(content, { mapping });

const header = 'title,artist,width_cm,height_cm';
const plain = `${header},price\n"Cœur, été",Zoé,53.5,77,€25.50\n`;
const french = 'TITRE;Artiste;Largeur (en cm);Hauteur (mm);Prix (€)\r\nCœur, été;Zoé;53,5;770;25,50\r\n';

test.each([
  ['plain', plain],
  ['a BOM', `\uFEFF${plain}`],
  ['old Mac line ends', plain.replaceAll('\n', '\r')],
  ['decomposed accents', plain.normalize('NFD')],
  ['French headings', french],
  ['a sep= line', `sep=;\r\n${french}`],
  ['title and empty rows', `Catalogue, spring, 2026\n;;;;\n\n${french};;;;\n\n`],
  ['the header repeated', `${plain}${header},price\n`],
  ['tabs in UTF-16', Buffer.from(`\uFEFF${french.replaceAll(';', '\t')}`, 'utf16le')],
  ['big-endian UTF-16 without a BOM', Buffer.from(french, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(french.replace('œ', '\x9C').replace('€', '\x80'), 'latin1')],
  ['spaces after commas', 'Title, Artist, widthCm, heightCm, Price EUR\n "Cœur, été" , Zoé, 53.5, 77, 25.5'],
])('reads a file with %s', async (_, content) => {
  expect(await read(content)).toMatchObject({
    problems: [],
    paintings: [
      {
        name: 'Cœur, été',
        artist: 'Zoé',
        widthUm: 535_000,
        heightUm: 770_000,
        cents: 25_50,
        currency: 'EURO',
      },
    ],
  });
});

test.each(['utf8', 'latin1'] as const)(
  'reads a lone accent at the end of a long file in %s',
  async (encoding) => {
    const rows = Array.from({ length: 3000 }, (_, at) => `${'Study '.repeat(15)}${at},Ann,1,1`);
    const { paintings } = await read(Buffer.from([header, ...rows, 'Mère,Ann,1,1'].join('\n'), encoding));
    expect(paintings.at(-1)?.name).toBe('Mère');
  },
);

test('keeps quotes that are part of a title', async () => {
  const { paintings } = await read(`${header}\n"Olympia" study,Ann,12",10\n`);
  expect(paintings).toMatchObject([{ name: '"Olympia" study', widthUm: 304_800 }]);
});

test('maps columns, even crosswise', async () => {
  const mapping = { width: 'height_cm', height: 'WIDTH CM', artist: 'Maker' };
  const { paintings } = await read('title,maker,width_cm,height_cm\nA,Ann,1,2', mapping);
  expect(paintings).toMatchObject([{ artist: 'Ann', widthUm: 20_000, heightUm: 10_000 }]);
});

test('numbers each bad row as a spreadsheet does, and names its column', async () => {
  const { problems } = await read(
    `Stock\n${header},born\n"Two\nlines",Ann,1,1,1950\n\nB,Ann,wide,1\nC,,1,1\ntwo LINES,ann,2,2\nD,Ann,1,5,1,1950\n`,
  );
  expect(problems.map(({ cause_fr }) => cause_fr.replaceAll('\u00a0', ' '))).toEqual([
    '« wide » n’est pas un nombre.',
    'le champ « artiste » est vide.',
    expect.stringContaining('la ligne 3 a le même artiste et le même titre'),
    expect.stringContaining('cellules (6) n’est pas celui des en-têtes (5)'),
  ]);
  expect(problems).toMatchObject([
    { row: 5, column: 'width_cm', cause: '"wide" is not a number.' },
    { row: 6, column: 'artist', cause: 'the artist is missing.' },
    { row: 7, column: null, cause: expect.stringContaining('row 3 has the same artist and title') },
    { row: 8, column: null, cause: expect.stringContaining('6 cells under 5 headings') },
  ]);
});

test.each([
  ['nothing', ' \n', /is empty/],
  ['no byte', '', /is empty/],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /not a text file/],
  ['no rows', header, /no paintings/],
  ['no artist', 'title,width,height\nA,1,1', /--map artist=COLUMN.*"title", "width", "height"/],
  ['two widths', `${header},width_in\nA,Ann,1,1,1`, /Both "width_cm" and "width_in"/],
  ['prices in pounds', `${header},Price (GBP)\nA,Ann,1,1,1`, /EURO or USD/],
  ['an open quote', `${header}\n"A,Ann,1,1\nB,Ann,1,1`, /Row 2: a quote/],
  ['an open quote before another', `${header}\n"A,Ann,1,1\n"B",Ann,1,1`, /Row 2: a quote/],
  ['too many rows', header + '\nA,Ann,1,1'.repeat(20_001), /20,000 rows/],
  ['an endless line', 'x'.repeat(100_001), /100,000 characters/],
])('refuses a file with %s', async (_, content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
