import path from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { BLOCK_ROWS, SELECT_COLUMN } from '#electron/books/history/blocks.ts';
import { SELECT_ROW } from '#electron/books/history/queries.ts';
import { queries } from '#electron/books/queries.ts';
import { iterateRows, selectionOf } from '#electron/books/selection.ts';
import { signedAmount } from '#shared/books/transactions.ts';
import { activityRow, historyTab, type ActivityRow } from '#shared/contract/books.ts';
import { historySorts, type HistoryList } from '#shared/ipc/books.ts';
import { fold } from '#shared/text.ts';
import { euros, heldPainting, purchaseRow } from '#tests/support/books.ts';
import { writeMirror } from '#tests/support/mirror-file.ts';
import { randomBooks, type RandomBooks } from '#tests/support/random-books.ts';
import { testFolder } from '../support/folders.ts';

const KINDS = activityRow.shape.kind.options;

function open(books: RandomBooks) {
  const database = writeMirror(path.join(testFolder(), 'books.sqlite'), books);
  onTestFinished(() => void database.close());
  return database;
}

const mirrorOf = (rows) => open({ currency: 'EURO', rows, paintings: [heldPainting()], rates: [] });
const seqsOf = (rows) => [...rows].map((row) => row.seq);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Two full blocks and a tail, with every kind, titles that differ by language, and times out of order. */
function variedBooks() {
  const books = randomBooks({ rows: 2 * BLOCK_ROWS + 300, paintings: 9, years: 2 });
  for (const [index, painting] of books.paintings.entries()) {
    painting.title = { en: painting.title.en, fr: `Toile Ô ${12 - index}` };
  }
  for (const row of books.rows) {
    if (row.seq % 50 === 0) row.t -= 40 * 3_600_000;
    if (row.kind === 'SALE' && row.seq % 20 === 0) row.kind = 'CHARGEBACK';
    if (row.kind === 'DEPOSIT' && row.seq % 3 === 0) row.kind = 'REPAYMENT';
    if (row.kind === 'DEPOSIT' && row.seq % 3 === 1) {
      Object.assign(row, { kind: 'EXCHANGE', wallet_change: euros((row.seq % 7) - 3) });
    }
  }
  books.rows.find((row) => row.kind === 'SALE').total_amount = euros(5_000_000_000_01);
  return books;
}

/** What a list means, with no index and no cleverness. */
function naiveReader({ rows, paintings }: RandomBooks) {
  const steps = Map.groupBy(rows, (row) => (row.kind === 'WITHDRAWAL' ? row.reference_id : row.seq));
  const all = [...steps.values()].map((each) => ({ ...each[0], status: each.at(-1).status }));
  const paintingOf = (row) => paintings.find(({ id }) => id === row.painting_id);
  const texts = new Map(
    all.map((row) => {
      const { title, artist } = paintingOf(row) ?? {};
      return [row, fold([row.reference_id, title?.en, title?.fr, artist?.name].join(' '))];
    }),
  );
  const days = {};
  const daysIn = (timeZone) => {
    const { format } = new Intl.DateTimeFormat('sv', { timeZone });
    return (days[timeZone] ??= new Map(all.map((row) => [row, format(row.t)])));
  };
  return (list: HistoryList): ActivityRow[] => {
    const kinds = { FINANCE: KINDS, ARTWORK: ['PURCHASE', 'SALE', 'CHARGEBACK'] }[list.tab] ?? [list.tab];
    const day = daysIn(list.timeZone);
    const words = fold(list.search ?? '').split(/[ -]/);
    const titles = paintings
      .map(({ title }) => title[list.language])
      .toSorted(new Intl.Collator(list.language, { numeric: true }).compare);
    const key = {
      date: (row) => row.t,
      reference: (row) => row.reference_id.toLowerCase(),
      work: (row) => titles.indexOf(paintingOf(row)?.title[list.language]),
      kind: (row) => KINDS.indexOf(row.kind),
      price: (row) => row.part_price?.cents ?? -1,
      parts: (row) => row.quantity,
      amount: (row) => (kinds.length > 1 ? signedAmount(row) : row.total_amount).cents,
    }[list.sort ?? 'date'];
    const rising = all
      .filter(
        (row) =>
          kinds.includes(row.kind) &&
          (!list.kind || row.kind === list.kind) &&
          (!list.painting || row.painting_id === list.painting) &&
          (!list.artist || paintingOf(row)?.artist.id === list.artist) &&
          (!list.from || day.get(row) >= list.from) &&
          (!list.to || day.get(row) <= list.to) &&
          words.every((word) => texts.get(row).includes(word)),
      )
      .map((row) => ({ row, key: key(row) }))
      .toSorted((a, b) => Number(a.key > b.key) - Number(a.key < b.key) || a.row.seq - b.row.seq)
      .map(({ row }) => row);
    return list.order === 'asc' ? rising : rising.toReversed();
  };
}

const sometimes = (...values) =>
  fc.oneof(
    { weight: 3, arbitrary: fc.constant(undefined) },
    { weight: 1, arbitrary: fc.constantFrom(...values) },
  );

test('every filter, order and total equals a naive computation, on screen and in an export', async () => {
  const books = variedBooks();
  const database = open(books);
  const naive = naiveReader(books);
  const lists = fc.record({
    tab: fc.constantFrom('FINANCE', 'FINANCE', ...historyTab.options),
    search: sometimes(
      'ETE coeur',
      ' toile  o 1',
      'artist 2 sal',
      'КРАСНЫЙ',
      '"bleu",',
      '%',
      'z',
      'wit-1',
      '-',
      '1p',
      books.rows[5000].reference_id,
    ),
    from: sometimes('2024-10-27', '2025-03-30', '2026-06-01'),
    to: sometimes('2025-03-30', '2025-12-31', '2026-06-29'),
    painting: sometimes('painting-1', 'painting-3', 'painting-9', 'unknown'),
    artist: sometimes('artist-0', 'artist-1'),
    kind: sometimes(...KINDS),
    sort: fc.constantFrom(undefined, ...historySorts),
    order: fc.constantFrom(undefined, 'asc', 'desc'),
    timeZone: fc.constantFrom('Europe/Paris', 'Pacific/Kiritimati', 'America/Los_Angeles'),
    language: fc.constantFrom('en', 'fr'),
  });
  const sortsSeen = new Set();
  await fc.assert(
    fc.property(lists, fc.nat(), (list, anywhere) => {
      const expected = naive(list);
      if (expected.length > 100) sortsSeen.add(list.sort ?? 'date');
      for (const offset of [anywhere % (expected.length + 2), 0, Math.max(0, expected.length - 7)]) {
        const { total, rows } = queries.history(database, { ...list, offset, limit: 15 });
        expect(total).toBe(expected.length);
        expect(rows).toMatchObject(expected.slice(offset, offset + 15));
      }
      expect(seqsOf(iterateRows(database, list)).join()).toBe(seqsOf(expected).join());
      const amounts = expected.map((row) => signedAmount(row).cents);
      expect(queries.historyTotals(database, list, 'EURO')).toEqual({
        count: expected.length,
        partsIn: sum(expected.map((row) => Math.max(0, row.parts_change))),
        partsOut: sum(expected.map((row) => Math.max(0, -row.parts_change))),
        received: euros(sum(amounts.filter((cents) => cents > 0))),
        paid: euros(-sum(amounts.filter((cents) => cents < 0))),
        fees: euros(sum(expected.map((row) => row.fee.cents))),
      });
      const movements = naive({ ...list, tab: 'ARTWORK', sort: 'date' }).toSorted((a, b) => b.seq - a.seq);
      expect(queries.artworks(database, list).map((work) => [work.painting.id, work.movements])).toEqual(
        [...Map.groupBy(movements, (row) => row.painting_id)].map(([id, rows]) => [id, rows.length]),
      );
    }),
    { seed: 6, numRuns: 150 },
  );
  expect(sortsSeen).toEqual(new Set(historySorts));
}, 60_000);

test.for([
  ['Europe/Paris', '2025-03-30', '2025-03-29T23:00:00Z', '2025-03-30T22:00:00Z'],
  ['America/Santiago', '2025-09-07', '2025-09-07T04:00:00Z', '2025-09-08T03:00:00Z'],
  ['Asia/Kathmandu', '2025-12-31', '2025-12-30T18:15:00Z', '2025-12-31T18:15:00Z'],
])('in %s, %s runs from %s to %s', ([timeZone, day, start, end]) => {
  const instants = [start, end].flatMap((edge) => [Date.parse(edge) - 1, Date.parse(edge)]);
  const database = mirrorOf(instants.map((t, index) => purchaseRow(index + 1, { t })));
  const list = { tab: 'PURCHASE', from: day, to: day, timeZone } as const;
  expect(seqsOf(queries.history(database, { ...list, offset: 0, limit: 9 }).rows)).toEqual([3, 2]);
  expect(seqsOf(iterateRows(database, list))).toEqual([3, 2]);
});

test('a withdrawal in a sealed block stops counting when a later sync rejects it', () => {
  const request = { kind: 'WITHDRAWAL', reference_id: 'W', total_amount: euros(70_00) } as const;
  const database = mirrorOf(
    Array.from({ length: BLOCK_ROWS }, (_, index) =>
      purchaseRow(index + 1, index === 9 ? { ...request, status: 'PENDING' } : {}),
    ),
  );
  const totals = () => queries.historyTotals(database, { tab: 'FINANCE', kind: 'WITHDRAWAL' }, 'EURO');
  expect(totals()).toMatchObject({ count: 1, paid: euros(70_00) });
  queries.append(database, 'epoch', [purchaseRow(BLOCK_ROWS + 1, { ...request, status: 'REJECTED' })]);
  expect(totals()).toMatchObject({ count: 1, paid: euros(0) });
});

test('a file with no blocks yet lists the same, and the next sync seals them', () => {
  const books = randomBooks({ rows: 2 * BLOCK_ROWS + 2 });
  const [database, reference] = [open({ ...books, rows: books.rows.slice(0, -1) }), open(books)];
  const page = { tab: 'SALE', search: 'harbour', sort: 'amount', offset: 0, limit: 50 } as const;
  const expected = queries.history(reference, { ...page, to: '2026-01-01' });
  database.exec('DELETE FROM activity_blocks');
  expect(queries.history(database, { ...page, to: '2026-01-01' })).toEqual(expected);
  queries.append(database, 'epoch', books.rows.slice(-1));
  expect(database.prepare(SELECT_COLUMN).all('t')).toHaveLength(2);
  expect(queries.history(database, page)).toEqual(queries.history(reference, page));
});

function planOf(database, sql, ...parameters) {
  return database
    .prepare(`EXPLAIN QUERY PLAN ${sql}`)
    .all(...parameters)
    .map(({ detail }) => detail)
    .join('\n');
}

test('a screen neither scans nor sorts a table', () => {
  const database = mirrorOf([]);
  expect(planOf(database, SELECT_COLUMN, 't')).toMatch(/^SEARCH activity_blocks USING .*\(name=\?\)$/);
  expect(planOf(database, SELECT_ROW, 1)).toMatch(/^SEARCH activity USING INTEGER PRIMARY KEY/);
  expect(planOf(database, SELECT_ROW, 1)).not.toMatch(/SCAN|TEMP B-TREE/);
});

test.for([
  [{ tab: 'PURCHASE' }, 'activity_by_kind (kind=?)'],
  [{ tab: 'SALE', from: '2025-01-01', order: 'asc' }, 'activity_by_kind (kind=? AND t>?)'],
  [{ tab: 'SALE', painting: 'a' }, 'activity_by_painting (painting_id=?)'],
  [{ tab: 'ARTWORK', search: 'blue' }, 'activity_by_time'],
  [{ tab: 'FINANCE', to: '2025-01-01' }, 'activity_by_time (t<?)'],
] as const)('an export of %j streams from %s', ([list, index]) => {
  const database = mirrorOf([]);
  const { where, order, parameters } = selectionOf(database, list);
  const plan = planOf(database, `SELECT * FROM activity WHERE ${where} ORDER BY ${order}`, parameters);
  expect(plan).toContain(`activity USING INDEX ${index}`);
  expect(plan).not.toContain('TEMP B-TREE');
});
