import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fills } from '#electron/books/fills.ts';
import { artworks, history, historyTotals } from '#electron/books/history.ts';
import { queries } from '#electron/books/queries.ts';
import { sourceOf } from '#electron/exports/write-export.ts';
import { summarise } from '#shared/alerts/wording.ts';
import { euros, heldPainting, purchaseRow } from '#tests/support/books.ts';
import { writeMirror } from '#tests/support/mirror-file.ts';
import { testFolder } from '../support/folders.ts';

const trade = (seq, reference_id, parts, price, more = {}) =>
  purchaseRow(seq, {
    t: Date.parse(`2025-01-0${seq}T12:00Z`),
    kind: parts > 0 ? 'PURCHASE' : 'SALE',
    reference_id,
    quantity: Math.abs(parts),
    parts_change: parts,
    part_price: euros(price),
    total_amount: euros(Math.abs(parts) * price),
    ...more,
  });

const ROWS = [
  trade(1, 'FIL-77', 10, 10_00, { bid_id: 'BID-1' }),
  trade(2, 'PUR-1', 15, 10_00),
  trade(3, 'SAL-1', -1, 20_00),
  trade(4, 'FIL-B', 10, 13_00, { bid_id: 'BID-1' }),
  trade(5, 'SAL-1', -2, 21_00),
  trade(6, 'SAL-2', -4, 21_00),
  trade(7, 'SAL-1', -3, 22_00),
];

/** The rows come in two syncs, the first of which brings `first` of them. */
function mirrorOf(rows, first = rows.length) {
  const books = {
    currency: 'EURO' as const,
    rows: rows.slice(0, first),
    paintings: [heldPainting()],
    rates: [],
  };
  const database = writeMirror(path.join(testFolder(), 'books.sqlite'), books);
  onTestFinished(() => void database.close());
  queries.append(database, 'epoch', rows.slice(first));
  queries.markSynced(database, rows.length, 1);
  return database;
}

const LIST = { tab: 'FINANCE', byOrder: true, timeZone: 'UTC' } as const;
const lines = (database, list = {}) =>
  history(database, { ...LIST, ...list, offset: 0, limit: 9 }).rows.map((row) =>
    [row.reference_id, row.quantity, row.part_price.cents, row.signed_amount.cents, row.fills?.count]
      .join(' ')
      .trim(),
  );
const LINES = ['SAL-1 6 2133 12800 3', 'SAL-2 4 2100 8400', 'BID-1 20 1150 -23000 2', 'PUR-1 15 1000 -15000'];

test.for([0, 1, 3, 5, 7])('an order is one line, with %i rows in the first sync', (first) => {
  const database = mirrorOf(ROWS, first);
  expect(lines(database)).toEqual(LINES);
  expect(history(database, { ...LIST, offset: 1, limit: 1 }).total).toBe(4);
  expect(historyTotals(database, LIST, 'EURO')).toMatchObject({
    count: 4,
    partsIn: 35,
    received: euros(212_00),
  });
  expect(artworks(database, LIST)).toMatchObject([{ movements: 4, quantity: 25 }]);
});

test.for([
  [{ sort: 'amount' }, [0, 1, 3, 2]],
  [{ sort: 'parts' }, [2, 3, 0, 1]],
  [{ sort: 'price' }, [0, 1, 2, 3]],
  [{ sort: 'reference', order: 'asc' }, [2, 3, 0, 1]],
  [{ sort: 'amount', tab: 'PURCHASE' }, [2, 3]],
  [{ search: 'bid-1' }, [2]],
] as const)('%j goes by the whole order', ([list, places]) => {
  expect(lines(mirrorOf(ROWS), list)).toEqual(places.map((place) => LINES[place]));
});

test('a period or a search adds up only the fills that it selects', () => {
  const database = mirrorOf(ROWS);
  expect(lines(database, { from: '2025-01-03', to: '2025-01-06', sort: 'amount' })).toEqual([
    'SAL-2 4 2100 8400',
    'SAL-1 3 2067 6200 2',
    'BID-1 10 1300 -13000 1',
  ]);
  expect(lines(database, { search: 'FIL-77' })).toEqual(['BID-1 10 1000 -10000 1']);
});

test('an order opens to its fills, and an export has each', () => {
  const database = mirrorOf(ROWS);
  const open = (order, offset = 0) => fills(database, { order, offset, limit: 2 }).rows.map(({ seq }) => seq);
  expect([open('SAL-1'), open('SAL-1', 2), open('BID-1'), open('SAL-2'), open('SAL-9')]).toEqual([
    [3, 5],
    [7],
    [1, 4],
    [6],
    [],
  ]);
  const exported = sourceOf(database, { list: LIST } as never, () => undefined).rows();
  expect([...exported]).toMatchObject(ROWS.toReversed());
});

test('the news tells an order once, with all its fills so far', () => {
  expect(queries.news(mirrorOf(ROWS), 3, 7).map(({ news }) => news)).toMatchObject([
    { kind: 'sold', order: 'SAL-1', parts: 6, amount: euros(128_00) },
    { kind: 'sold', order: 'SAL-2', parts: 4 },
    { kind: 'bought', order: 'BID-1', parts: 20, amount: euros(230_00) },
  ]);
});

test('the news tells an estate once, and a refunded sale once', () => {
  const row = (seq, day, kind, painting_id, parts_change, cents) =>
    purchaseRow(seq, {
      t: Date.parse(`2025-01-0${day}`) + seq,
      kind,
      painting_id,
      parts_change,
      total_amount: euros(cents),
      wallet_change: euros(cents),
    });
  const rows = [
    row(1, 1, 'PARTS_INHERITED', 'a', 10, 0),
    row(2, 1, 'PARTS_INHERITED', 'b', 5, 0),
    row(3, 1, 'CASH_INHERITED', null, 0, 300_00),
    row(4, 2, 'CASH_INHERITED', null, 0, 7_00),
    row(5, 3, 'PURCHASE_REFUND', 'a', -4, 40_00),
    row(6, 3, 'PURCHASE_REFUND', 'a', -6, 60_00),
    row(7, 3, 'PURCHASE_REFUND', 'b', -5, 50_00),
  ];
  const database = mirrorOf(rows);
  queries.savePaintings(database, { paintings: [{ ...heldPainting(), id: 'b' }], rate: null });
  const title = heldPainting().title.en;
  expect(queries.news(database, 0, 7).map(({ news }) => summarise([news]).en)).toEqual([
    `Purchase refunded · ${title} · -5 parts · +€50.00`,
    `Primary sale refunded · ${title} · -10 parts · +€100.00`,
    'Cash inherited · REF-4 · +€7.00',
    'Inheritance received · 2 works · +15 parts · +€300.00',
  ]);
});

test('fills that were mirrored without their bid join it once the marketplace names it', () => {
  const database = mirrorOf(ROWS.map(({ bid_id: _bid, ...row }) => row));
  expect([lines(database).length, queries.nextWithoutBid(database, 0)]).toEqual([5, 1]);
  queries.saveBids(database, ROWS);
  queries.markSynced(database, ROWS.length, 2);
  expect([lines(database), queries.nextWithoutBid(database, 0)]).toEqual([LINES, undefined]);
});
