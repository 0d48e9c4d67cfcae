import { expect, test } from 'vitest';
import { readDimensions } from '#server/office/import/dimensions.ts';
import { checkPlausible } from '#server/office/import/sizes.ts';
import { readContent, workbook } from '#tests/support/importing.ts';

const read = (text, heading = 'Dimensions') => readDimensions(text, { heading });
const millimetres = (height, width) => ({
  heightUm: Math.round(height * 1000),
  widthUm: Math.round(width * 1000),
});

test.each([
  ['82 x 61 cm', 820, 610],
  ['82,5×61cm', 825, 610],
  ['82cmx61cm', 820, 610],
  ['820 mm X 61 cm', 820, 610],
  ['1 200 x 900 mm', 1200, 900],
  ['82 x 61 x 3 cm (32 1/4 x 24 in)', 820, 610],
  ['82 x 61 cm; 32 1/4 x 24 in', 820, 610],
  ['20½ x 10"', 520.7, 254],
  ['L. 82 x H. 61 cm', 610, 820],
  ['H. 82 x L. 61 x P. 3 cm', 820, 610],
  ['H. 0,82 m ; L. 0,61 m', 820, 610],
  ['H. 30 in. (76.2 cm)\nW. 20 in. (50.8 cm)', 762, 508],
  ['H. 100 cm, l. 80 cm (avec cadre) ; H. 82 cm, l. 61 cm (sans cadre)', 820, 610],
  ['82w x 61h cm', 610, 820],
  ['82 x 61 cm (W x H)', 610, 820],
  ['60 in. × 8ft. 4 in. (152.4 × 254 cm)', 1524, 2540],
  [`6' 8" x 8′ 4 1/2″`, 2032, 2552.7],
  ['6 x 4 ft', 1828.8, 1219.2],
  ['support: 457 x 352 mm\nframe: 600 x 500 x 80 mm', 457, 352],
  ['framed: 600 x 500 mm\nunframed: 457 x 352 mm', 457, 352],
  ['Framed: 100 x 80 x 5 cm (39 3/8 x 31 1/2 x 2 in.); Unframed: 82 x 61 cm', 820, 610],
  ['Framed:\n100 x 80 cm\nCanvas:\n82 x 61 cm', 820, 610],
  ['matted: 16 x 20 in.\nimage: 8 x 10 in.', 203.2, 254],
  ['16 x 20 in. (40.6 x 50.8 cm) (mount) 8 x 10 in. (20.3 x 25.4 cm) (canvas)', 203.2, 254],
  ['82 x 61 cm (framed: 100 x 80 cm)', 820, 610],
  ['100 x 80 cm framed, 82 x 61 cm unframed', 820, 610],
  ['Overall with mounting: 200 x 70 cm\nImage: 82 x 61 cm', 820, 610],
  ['sight: 80 x 59 cm; canvas: 82 x 61 cm', 820, 610],
  ['Frame\n100 x 80 cm\nCanvas\n82 x 61 cm', 820, 610],
  ['Overall (closed): 82 x 30 cm; overall (open): 82 x 61 cm', 820, 610],
  ['mit Rahmen: 100 x 80 cm; ohne Rahmen: 82 x 61 cm', 820, 610],
  ['hoogte 82 cm × breedte 61 cm', 820, 610],
  ['Hauteur en cm 82 ; Largeur en cm 61 ; Hauteur avec cadre en cm 100', 820, 610],
  ['61 cm L ; 82 cm H', 820, 610],
  [
    'Hauteur : 0,82 m ; Hauteur avec accessoire : 1 m ; Largeur : 0,61 m ; Largeur avec accessoire : 0,8 m',
    820,
    610,
  ],
  ['12 3/5 x 10 in.', 320.04, 254],
  ['Oval, 82 x 61 cm', 820, 610],
  ['Three panels, each 82 x 20 cm, overall 82 x 61 cm', 820, 610],
])('the work in %j is %d mm high and %d wide', (text, height, width) => {
  expect(read(text)).toEqual(millimetres(height, width));
});

test('a heading may name the sides', () => {
  expect(read('82 x 61 cm', 'Dimensions (L x H)')).toEqual(millimetres(610, 820));
});

test.each([
  ['82 cm', /not a size/],
  ['large', /not a size/],
  ['82 x 61', /no unit/],
  ['82 px by 61 px', /a number alone/],
  ['H 82 x H 61 cm', /same side/],
  ['82 x 61 cm (12 x 24 in)', /another size/],
  ['matted: 16 x 20 in.', /frame or the mount/],
  ['16 x 20 in. (outer frame)', /frame or the mount/],
  ['Panel (A): 40 x 10 in.\nPanel (B): 40 x 30 in.', /panels or pieces/],
  ['support, each: 400 x 300 mm', /panels or pieces/],
  ['support: 400 x 300 mm\nsupport: 400 x 300 mm', /panels or pieces/],
  ['Central panel 25 x 25 in.; wings 25 x 10 in.', /panels or pieces/],
  ['Spring: 40 x 30 cm; Summer: 40 x 35 cm', /panels or pieces/],
  ['40 x 30 cm; 40 x 30 cm', /panels or pieces/],
  ['Triptych, 40 x 30 in. ea.', /panels or pieces/],
  ['40 x 30 in. per panel', /panels or pieces/],
  ['2 @ 40 x 30 in.', /panels or pieces/],
  ['3 x (40 x 30 cm)', /panels or pieces/],
  ['3 x 40 x 30 cm', /number of panels/],
  ['Framed dimensions\n50 x 40 cm', /frame or the mount/],
  ['outer size: height 60 cm × width 55 cm × depth 6 cm', /frame or the mount/],
  ['H. 90 cm ; L. 105 cm ; P. 8 cm (avec cadre)', /frame or the mount/],
  ['Rahmenmaß: 90 x 105 cm', /frame or the mount/],
  ['Diameter 34 in. (86.4 cm)', /is a diameter/],
  ['40 x 30 cm chacun', /panels or pieces/],
])('the size %j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('a size that a wrong unit would give is implausible, and a miniature or a mural is not', () => {
  const check = (height, width) => () => checkPlausible(millimetres(height, width));
  expect(check(61_000, 50_000)).toThrow('61 m high by 50 m wide is implausible');
  expect(check(8.1, 6.5)).toThrow('0.81 cm high by 0.65 cm wide is implausible');
  expect(check(12, 15)).toThrow('--any-size');
  expect(check(10_000, 8000)).toThrow('--any-size');
  expect(check(38, 30)).not.toThrow();
  expect(check(3500, 7800)).not.toThrow();
});

test('a width and a height are checked against the dimensions beside them', async () => {
  const { paintings, problems } = await readContent(`Title,Artist,Height (cm),Width (cm),Dimensions
Plain,Ann,82,61,32 1/4 x 24 in
Framed,Ann,100,80,frame: 100 x 80 cm; canvas: 82 x 61 cm
Thin frame,Ann,83,62,frame: 83 x 62 cm; canvas: 82 x 61 cm
No sides,Ann,,,82 x 61 cm
Zeros,Ann,0,0,82 x 61 cm
Remark,Ann,82,61,large
Whole,Ann,82,61,each panel: 82 x 20 cm
One panel,Ann,82,20,each panel: 82 x 20 cm
Slip,Ann,28,61,82 x 61 cm`);
  expect(paintings).toMatchObject(Array.from({ length: 7 }, () => millimetres(820, 610)));
  expect(problems).toMatchObject([
    { row: 9, cause: expect.stringContaining('panels or pieces') },
    { row: 10, cause: expect.stringContaining("is not the row's width and height") },
  ]);
});

test('a width column that holds heights is noticed, unless the operator names the columns', async () => {
  const text = 'title,artist,dimensions,width,height,units\nPort,Ann,support: 820 x 610 mm,820,610,mm';
  expect(await readContent(text)).toMatchObject({
    paintings: [millimetres(820, 610)],
    notes: [{ column: 'width', cause: expect.stringContaining('read as the height') }],
  });
  expect(await readContent(text, { mapping: { width: 'width' } })).toMatchObject({
    paintings: [millimetres(610, 820)],
    notes: [],
  });
});

test('other sizes show a size’s decimal mark, and only other prices a price’s', async () => {
  const text = 'Title,Artist,Width (in),Height (in),Price\nOne,Ann,20.5,16.25,\nTwo,Ann,48.375,30.5,';
  expect((await readContent(text)).paintings[1]).toMatchObject({ widthUm: 1_228_725 });
  expect((await readContent(`${text}1.250`)).problems[0]?.cause).toContain('--decimal');
  expect((await readContent(`${text}1.250\nThree,Ann,1,1,"25,50"`)).paintings[1]?.cents).toBe(1250_00);
});

test.each([
  'Object Number,Title,Artist,Dated,Medium,Dimensions\n1990.1,Port,Ann Lee,1961,Oil,82 x 61 cm',
  'Object Number,Object ID,Object Name,Title,Artist Display Name,Object Date,Medium,Dimensions\n1990.1,7,Painting,Port,Ann Lee,ca. 1961–62,Oil,82 x 61 cm',
  'title,creation_date,medium,accession_number,item_width (cm),item_height (cm),full_name\nPort,c. 1961,Oil,1990.1,61,82,Ann Lee',
  'objectid,accessionnum,title,displaydate,medium,dimensions,attribution\n7,1990.1,Port,1961,Oil,overall: 82 x 61 cm,Ann Lee',
  'objectInventoryNumber,objectTitle,objectCreator,objectCreationDate,physicalMedium,dimensions\n1990.1,Port,Ann Lee,1961,Oil,h 82cm × w 61cm',
  'N° d’inventaire;Titre de l’œuvre;Auteur;Date de création;Technique;Mesures (cm)\n1990.1;Port;Ann Lee;1961;Oil;"H. 82 ; L. 61"',
])('reads with no option the headings of %j', async (text) => {
  expect((await readContent(text)).paintings).toMatchObject([
    {
      id: '1990.1',
      name: 'Port',
      artist: 'Ann Lee',
      year: 1961,
      medium: { en: 'Oil' },
      ...millimetres(820, 610),
    },
  ]);
});

test.each([
  ['Artist Display Bio', '"French, Saint-Quentin 1704–1788 Paris"', 1704, 1788],
  ['ArtistBio', '"(American, born 1930)"', 1930, undefined],
  ['ArtistBio', '"Flemish, active 1630–1650"', undefined, undefined],
  ['Artist Begin Date,Artist End Date', '1930,9999', 1930, undefined],
])('reads a life under %s from %s', async (headings, cells, birth_year, death_year) => {
  const { paintings } = await readContent(`Title,Artist,Size,${headings}\nPort,Ann,82 x 61 cm,${cells}`);
  expect(paintings[0]?.life).toEqual({ birth_year, death_year });
});

test.each([
  ['Artist,Birth date', 'unknown Flemish|Ada Example,|1911-01-01'],
  ['Artist', 'Ann Lee; Bo Ray'],
  ['Artist,ConstituentID', '"Ann Lee, Bo Ray","12, 34"'],
  ['Artist,ArtistBio', '"Ann Lee, Bo Ray","(French, 1900–1980) (Swiss, born 1930)"'],
])('two creators under %s are refused, not merged', async (headings, cells) => {
  expect(await readContent(`Title,Size,${headings}\nJoint,82 x 61 cm,${cells}`)).toMatchObject({
    paintings: [],
    problems: [{ cause: expect.stringContaining('2 creators') }],
  });
});

test.each(['Ann Lee, Bo Ray', 'Ann Lee / Bo Ray', 'Ann Lee\nBo Ray'])(
  '%j is not one artist',
  async (names) => {
    expect(await readContent(`Title,Size,Artist,Born\nJoint,82 x 61 cm,"${names}",1900`)).toMatchObject({
      paintings: [],
      problems: [{ cause: expect.stringContaining('several creators') }],
    });
  },
);

test.each([
  [['Van Gogh, Vincent Willem']],
  [['Hans Holbein, the Younger', 'Ann Lee, Lady Ray']],
  [['Lee, Ann', 'Vigée Le Brun, Élisabeth Louise']],
])('the comma of %j is within one name', async (names) => {
  const rows = names.map((name) => `Port,82 x 61 cm,"${name}"`);
  const { paintings } = await readContent(['Title,Size,Artist', ...rows].join('\n'));
  expect(paintings.map(({ artist }) => artist)).toEqual(names);
});

test.each([
  ['creators', '"Ann Lee (French, 1900–1980), artist"', 'Ann Lee', 1900],
  ['Auteur', 'Lee Ann (1900-1980) (peintre)', 'Lee Ann', 1900],
  ['artist_display', '"Ann Lee\nFrench, 1900-1980"', 'Ann Lee', 1900],
  ['Artist Prefix,Artist,Born', 'Painted by,Ann Lee,1900', 'Ann Lee', 1900],
  ['Artist Prefix,Artist,Born', 'Style of,Ann Lee,1900', 'Style of Ann Lee', undefined],
  ['Artist,Artist Suffix,Born', 'Ann Lee,and Workshop,1900', 'Ann Lee and Workshop', undefined],
  ['Artist,Born', 'Ann Lee and Bo Ray,1900', 'Ann Lee and Bo Ray', undefined],
])('under %s, %j is by %s, born in %s', async (headings, cells, artist, birth_year) => {
  const { paintings } = await readContent(`Title,Size,${headings}\nPort,82 x 61 cm,${cells}`);
  expect(paintings).toMatchObject([{ artist, life: { birth_year } }]);
});

test('a collective is one creator', async () => {
  const { paintings } = await readContent('Title,Size,Artist\nPort,82 x 61 cm,Duo (Ann Lee; Bo Ray)');
  expect(paintings).toMatchObject([{ artist: 'Duo (Ann Lee; Bo Ray)' }]);
});

test('a creator named twice is one', async () => {
  const { paintings } = await readContent('Title,Size,Artist,Born\nPort,82 x 61 cm,Ann|Ann,1900|1900');
  expect(paintings).toMatchObject([{ artist: 'Ann', life: { birth_year: 1900 } }]);
});

test('a painter’s own list is of paintings, and needs their name', async () => {
  const text = 'name,medium,size,year\nQuiet Pond,Oil on canvas,10 x 8 inches,2025';
  await expect(readContent(text)).rejects.toThrow(/Read as paintings.*the artist.*--artist NAME/);
  expect((await readContent(text, { artist: 'Ann' })).paintings).toMatchObject([
    { name: 'Quiet Pond', artist: 'Ann' },
  ]);
});

test.each(['name,year\nPond,2025', 'name,medium\nPond,Oil', 'Nom;Photo\nÉtang;', 'Artist,Work\nAnn,Pond'])(
  'asks what %j is',
  async (text) => {
    await expect(readContent(text)).rejects.toThrow(/could be artists or paintings.*--kind/);
    expect((await readContent(text, { kind: 'artists' })).artists).toHaveLength(1);
  },
);

test('a sheet’s name may settle its kind', async () => {
  const rows = [
    ['Name', 'Photo'],
    ['Ann', 'example.png'],
  ];
  expect((await readContent(workbook({ Artists: rows }))).artists).toMatchObject([{ name: 'Ann' }]);
});
