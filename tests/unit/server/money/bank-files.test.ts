import { readFileSync } from 'node:fs';
import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { isSameAccount } from '#server/money/bank/account.ts';
import { readStatementFile } from '#server/money/bank/files/read.ts';
import { sampleData } from '#tests/support/folders.ts';
import { camt, HOUSE_IBAN, mt940 } from '#tests/support/statements.ts';

async function read(content, dates?) {
  return (await readStatementFile({ name: 'file', bytes: Buffer.from(content) }, dates)).statements;
}
const movementsOf = (statements) =>
  statements.flatMap(({ entries }) =>
    entries.flatMap(({ day, movements }) => movements.map((each) => ({ day, ...each }))),
  );
const brief = (statements) => movementsOf(statements).map(({ day, cents }) => `${day} ${cents}`);

test.for([2, 3, 4, 5, 6, 7, 8])(
  'camt.053 version %i gives each transfer of a batch, and no pending one',
  async (version) => {
    const details = [
      { cents: 100_00, label: 'One', name: 'Zoé & Cie', iban: 'DE89370400440532013000' },
      { cents: 50_25, label: 'Two' },
    ];
    const lines = [
      { cents: 150_25, reference: 'b 1', details },
      { cents: -7_00 },
      { cents: 9_00, pending: true },
    ];
    const statements = await read(camt(lines, { version, opening: -1_00 }));
    expect(statements).toMatchObject([
      { account: HOUSE_IBAN, currency: 'EUR', closing: { cents: 142_25 }, pending: 1 },
    ]);
    expect(movementsOf(statements)).toMatchObject([
      {
        cents: 100_00,
        bankReference: 'B1/1',
        label: 'One',
        partyName: 'Zoé & Cie',
        partyIban: details[0]?.iban,
      },
      { cents: 50_25, bankReference: 'B1/2', label: 'Two', partyName: null },
      { cents: -7_00, bankReference: null },
    ]);
  },
);

test('XML may have prefixes, and any number of escaped characters', async () => {
  const xml = camt(Array.from({ length: 600 }, () => ({ cents: 1, label: 'A & B & é' })))
    .replaceAll('é', '&#233;')
    .replaceAll(/<(\/?)(?=[A-Z])/g, '<$1c:')
    .replace('xmlns=', 'xmlns:c=');
  expect(movementsOf(await read(xml)).at(-1).label).toBe('A & B & é');
});

test('a batch whose details do not add up stays whole', async () => {
  const batch = { cents: 30_00, details: [{ cents: 10_00 }, { cents: 10_00 }] };
  expect(movementsOf(await read(camt([batch])))).toMatchObject([{ cents: 30_00, mark: 'batch' }]);
});

test('MT940 is read in its envelope, across New Year, with reversals and subfields', async () => {
  const text = `{1:F01BANKFRPPAXXX0000000000}{2:O940}{4:
:20:A
:25:30006/00001/12345678901EUR
:60F:D251231EUR10,
:61:2512310102CR25,5NTRFNONREF//R1
:86:166?00GUTSCHRIFT?20SVWZ+Par?21ts?31DE8937040044053201
3000?32Anna M?33uster
:61:2601021231RC5,NTRFNONREF
:86:/CNTP/NL71RABO0123456789/RABONL2U/J Doe//REMI/Back
:62F:C260102EUR10,50
:86:About the statement
-}`;
  expect(movementsOf(await read(text))).toMatchObject([
    {
      day: '2026-01-02',
      cents: 25_50,
      bankReference: 'R1',
      label: 'GUTSCHRIFT SVWZ+Parts',
      partyName: 'Anna Muster',
      partyIban: 'DE89370400440532013000',
    },
    { day: '2025-12-31', cents: -5_00, mark: 'return', partyName: 'J Doe' },
  ]);
});

const tables = {
  'a preamble, a label on two lines, and Windows-1252': Buffer.from(
    'Téléchargement du 10/03/2026;\r\n\r\nCompte courant n° 12345678901;\r\nSolde au 10/03/2026 1 222,00 \x80\r\n\r\nDate;Libellé;Débit euros;Crédit euros;\r\n04/03/2026;"FRAIS\nTENUE";12,50;;\r\n03/03/2026;"VIR SEPA X";;1\xa0234,50;\r\n',
    'latin1',
  ),
  'signed debits and three dates':
    'Date de comptabilisation;Libelle simplifie;Libelle operation;Reference;Debit;Credit;Date operation;Date de valeur\n03/03/2026;X;VIR;;;+1234,50;02/03/2026;05/03/2026\n04/03/2026;Y;FRAIS;;-12,50;;02/03/2026;05/03/2026',
  'one amount, short years and balance rows':
    'Date;Libellé;Montant(EUROS)\n;Ancien solde;10,00\n03/03/26;VIR;1234,5\n04/03/26;FRAIS;-12,5\n;Nouveau solde;1232,00',
  'times and a status':
    'Date completed (UTC),ID,State,Description,Amount,Currency\n2026-03-03 10:12:01,a,COMPLETED,X,1234.50,EUR\n2026-03-04 08:00:00,b,COMPLETED,Y,-12.50,EUR\n,c,PENDING,Z,5.00,EUR',
  'a sort code and a running balance':
    "Transaction Date,Transaction Type,Sort Code,Account Number,Transaction Description,Debit Amount,Credit Amount,Balance\n04/03/2026,CHG,'30-00-00,12345678,Y,12.50,,1222.00\n03/03/2026,FPI,'30-00-00,12345678,X,,1234.50,1234.50",
  'named months and signs of currency':
    '"Date","Description","Paid out","Paid in"\n"03 Mar 2026","X","","€1,234.50"\n"04 Mar 2026","Y","€12.50",""',
  'a column for the direction': 'Date;Libellé;Montant;Sens\n03/03/2026;X;1.234,50;C\n04/03/2026;Y;12,50;D',
  'a spreadsheet’s day counts, and wide letters':
    'Date,Label,Amount,Currency\n46084,X,1234.5,ＥＵＲ\n46085,Y,-12.5,EUR',
  'a workbook': write(
    utils.book_new(
      utils.aoa_to_sheet([
        ['Date', 'Label', 'Amount'],
        ['2026-03-03', 'X', 1234.5],
        ['2026-03-04', 'Y', -12.5],
      ]),
    ),
    { type: 'buffer', bookType: 'xlsx' },
  ),
};

test.for(Object.entries(tables))('a table is read with %s', async ([, content]) => {
  expect(brief(await read(content))).toEqual(['2026-03-03 123450', '2026-03-04 -1250']);
});

test('a table gives its account, currency, balances and pending rows', async () => {
  expect(await read(tables['a preamble, a label on two lines, and Windows-1252'])).toMatchObject([
    { account: '12345678901', currency: 'EUR', closing: null },
  ]);
  expect(await read(tables['a sort code and a running balance'])).toMatchObject([
    { account: '12345678', currency: null, opening: 0, closing: { day: '2026-03-04', cents: 1222_00 } },
  ]);
  expect(await read(tables['times and a status'])).toMatchObject([{ pending: 1 }]);
  expect(await read(tables['a spreadsheet’s day counts, and wide letters'])).toMatchObject([
    { currency: 'EUR' },
  ]);
});

test('dates that could be read two ways are asked about', async () => {
  const text = 'Date,Description,Amount\n02/03/2026,X,1.00';
  await expect(read(text)).rejects.toThrow('Row 2: "02/03/2026" could be day first or month first');
  expect(brief(await read(text, 'month-first'))).toEqual(['2026-02-03 100']);
});

test.for([
  ['document type', '<!DOCTYPE a [<!ENTITY b "c">]><Document>&b;</Document>'],
  ['damaged', `${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}`],
  ['cut short', camt([{ cents: 1 }]).slice(0, -40)],
  ['cut short', mt940([{ cents: 1 }]).replace(/:62F.*/s, '')],
  ['does not add up', mt940([{ cents: 1 }, { cents: 2 }]).replace(/:61:.*/, '')],
  ['not a camt.053', '<Document><BkToCstmrAcctRpt/></Document>'],
  ['limit of 5,000 lines', `<a>${'<Ntry></Ntry>'.repeat(5001)}</a>`],
  ['limit of 600 statements', mt940([]).repeat(601)],
  ['limit of 10 MB', 'a'.repeat(10_000_001)],
  ['not a bank statement', 'Title,Artist\nA,B'],
  ['Row 2: "1,2,3" is not an amount', 'Date;Montant\n2026-03-03;1,2,3'],
  ['Row 2 has 4 cells under 3 headings', 'Date,Label,Amount\n2026-03-03,X,1,234.50'],
  ['is empty', ' \n'],
])('a bad file is refused: %s', async ([cause, content]) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('an account is known by its IBAN or its national number', () => {
  const same = [
    'fr76 3000 6000 0112 3456 7890 189',
    `${HOUSE_IBAN}EUR`,
    '30006/00001/12345678901',
    `AGRIFRPP/${HOUSE_IBAN}/EUR`,
  ];
  expect(same.filter((each) => !isSameAccount(each, HOUSE_IBAN))).toEqual([]);
  expect(
    ['DE89370400440532013000', '30006/99945678901', '1'].filter((each) => isSameAccount(each, HOUSE_IBAN)),
  ).toEqual([]);
});

test.for([
  ['camt053.v2.minimal.xml', 1, 8_85, 'NAME NAME'],
  ['camt053.v4.xml', 1, 8_85, 'NAME NAME'],
  ['camt053.v2.multi.statement.xml', 2, -7_00, 'Company Name 2'],
  ['rabobank-iban.sta', 4, -10_00, 'JOHN DOE'],
  ['cmxl-mt940.sta', 16, 40_00, null],
] as const)('the published sample %s is read', async ([name, count, cents, partyName], { skip }) => {
  const path = sampleData(`bank/${name}`);
  if (!path) return skip('the sample statements are absent');
  const movements = movementsOf(await read(readFileSync(path)));
  expect(movements).toHaveLength(count);
  expect(movements.at(-1)).toMatchObject({ cents, partyName });
});
