import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openForWriting } from '#electron/books/database.ts';
import { artworks, history } from '#electron/books/history.ts';
import { queries } from '#electron/books/queries.ts';
import { migrations } from '#electron/books/schema.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import { rate } from '#shared/money/rate.ts';
import { euros, heldPainting, purchaseRow, toStored } from '#tests/support/books.ts';
import { csvOf } from '#tests/support/exports.ts';
import { readCsv } from '#tests/support/history.ts';
import { keyed } from '#tests/support/mirror-keys.ts';
import { testFolder } from '../support/folders.ts';

const TITLE = '=Été, cœur; "bleu"';
const cash = { painting_id: null, payment_method: null, quantity: 0, parts_change: 0, part_price: null };
const withdrawal = { ...cash, kind: 'WITHDRAWAL', wallet_change: euros(0) } as const;
const changes: Partial<ActivityRow>[] = [
  { ...cash, kind: 'DEPOSIT', wallet_change: euros(123_450) },
  { quantity: 5, parts_change: 5, payment_method: 'card', wallet_change: euros(0) },
  { painting_id: 'b', wallet_change: euros(-123_450) },
  { ...withdrawal, reference_id: 'W1', status: 'PENDING' },
  { kind: 'SALE', parts_change: -1, wallet_change: euros(123_450) },
  { kind: 'DIVIDEND', parts_change: 0, wallet_change: euros(123_450) },
  { ...withdrawal, reference_id: 'W2', status: 'PENDING' },
  { ...withdrawal, reference_id: 'W1', status: 'APPROVED' },
  { ...withdrawal, reference_id: 'W2', status: 'REJECTED' },
  { kind: 'CHARGEBACK', parts_change: -2, payment_method: 'card', wallet_change: euros(-5_00) },
  { ...cash, kind: 'REPAYMENT', wallet_change: euros(-123_450) },
];

/** Written by the first version of the file, then upgraded. Today's rate differs from the rows'. */
function books() {
  const file = path.join(testFolder(), 'books.sqlite');
  const old = openForWriting(keyed(file), migrations.slice(0, 1));
  const common = { total_amount: euros(123_450), rate: rate(1_111_111) };
  for (const [index, change] of changes.entries()) {
    const row = toStored(purchaseRow(index + 1, { ...common, ...change }));
    const names = Object.keys(row);
    old.prepare(`INSERT INTO activity (${names.join()}) VALUES (@${names.join(', @')})`).run(row);
  }
  old.close();
  const database = openForWriting(keyed(file));
  onTestFinished(() => void database.close());
  const paintings = ['a', 'b'].map((id) => heldPainting({ id, title: { en: TITLE, fr: TITLE } }));
  queries.savePaintings(database, { paintings, rate: rate(1_250_000) });
  return { file, database };
}

test.for([
  [{ tab: 'PURCHASE' }, [3, 2]],
  [{ tab: 'SALE' }, [5]],
  [{ tab: 'DIVIDEND' }, [6]],
  [{ tab: 'ARTWORK' }, [10, 5, 3, 2]],
  [{ tab: 'ARTWORK', painting: 'a' }, [10, 5, 2]],
  [{ tab: 'FINANCE' }, [11, 10, 7, 6, 5, 4, 3, 2, 1]],
] as const)('%j lists its rows', ([list, seqs]) => {
  const { database } = books();
  const { total, rows } = history(database, { ...list, offset: 0, limit: 100 });
  expect([total, rows.map((row) => row.seq)]).toEqual([seqs.length, seqs]);
});

test('artworks come latest traded first, with the parts still held', () => {
  expect(artworks(books().database)).toMatchObject([
    { painting: { id: 'a' }, movements: 3, quantity: 2 },
    { painting: { id: 'b' }, movements: 1, quantity: 1 },
  ]);
});

function exported(tab, language) {
  const bytes = csvOf(books().database, { tab }, { language, timeZone: 'UTC' });
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  return readCsv(bytes, language);
}

test.for([
  ['PURCHASE', 'en', 'REF-2', { 'Total amount': '1234.50', 'Payment method': 'Card' }],
  ['PURCHASE', 'fr', 'REF-2', { 'Montant total': '1234,50', 'Moyen de paiement': 'Carte' }],
  ['SALE', 'en', 'REF-5', { 'Selling amount': '1234.50', 'Parts sold': '1' }],
  ['SALE', 'fr', 'REF-5', { 'Montant de la vente': '1234,50', 'Parts vendues': '1' }],
  ['DIVIDEND', 'en', 'REF-6', { Amount: '1234.50', 'Parts held': '1' }],
  ['DIVIDEND', 'fr', 'REF-6', { Montant: '1234,50', 'Parts détenues': '1' }],
  ['ARTWORK', 'en', 'REF-2', { 'Full amount': '-1234.50', Type: 'Parts purchase', Parts: '5' }],
  ['ARTWORK', 'fr', 'REF-5', { 'Montant total': '1234,50', Type: 'Vente de parts', Parts: '-1' }],
  ['FINANCE', 'en', 'REF-2', { Amount: '-1234.50', From: 'Card', To: 'Platform' }],
  ['FINANCE', 'fr', 'REF-3', { Montant: '-1234,50', De: 'Porte-monnaie', Vers: 'Plateforme' }],
] as const)(
  'the %s CSV in %s keeps texts, numbers and the day’s rate',
  ([tab, language, reference, cells]) => {
    const common = {
      en: { Reference: reference, Work: `'${TITLE}`, 'Rate (USD per EUR)': '1.111111' },
      fr: { Référence: reference, Œuvre: `'${TITLE}`, 'Taux (USD pour 1 EUR)': '1,111111' },
    };
    expect(exported(tab, language)).toContainEqual(
      expect.objectContaining({ ...common[language], ...cells }),
    );
  },
);

test('finance signs every kind of row', () => {
  expect(
    exported('FINANCE', 'en').map((row) => [row.Nature, row.Status, row.Amount, row['Wallet change']].join()),
  ).toEqual([
    'Debt repayment,Completed,-1234.50,-1234.50',
    'Chargeback,Completed,1234.50,-5.00',
    'Withdrawal,Rejected,0.00,0.00',
    'Dividend,Completed,1234.50,1234.50',
    'Parts sale,Completed,1234.50,1234.50',
    'Withdrawal,Approved,-1234.50,-1234.50',
    'Parts purchase,Completed,-1234.50,-1234.50',
    'Parts purchase,Completed,-1234.50,0.00',
    'Deposit,Completed,1234.50,1234.50',
  ]);
});
