import path from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { artworks, history, historyTotals, iterateRows, kindsInTab } from '#electron/books/history.ts';
import { queries } from '#electron/books/queries.ts';
import { LISTED_COLUMNS, selectionOf } from '#electron/books/selection.ts';
import { kinds } from '#shared/books/kinds.ts';
import { historyTab, type ActivityRow } from '#shared/contract/books.ts';
import { historySorts, type HistoryList } from '#shared/ipc/books.ts';
import { fold } from '#shared/text.ts';
import { euros, heldPainting, purchaseRow, withEffects } from '#tests/support/books.ts';
import { writeMirror } from '#tests/support/mirror-file.ts';
import { randomBooks, type RandomBooks } from '#tests/support/random-books.ts';
import { testFolder } from '../support/folders.ts';

/** Of a kind that no release has. */
const GIFT = {
  kind: 'GIFT',
  label: { en: 'Gift sent', fr: 'Don envoyé' },
  lots: 'none',
  signed_amount: euros(0),
};
const KINDS = [...Object.keys(kinds), GIFT.kind];

function open(books: RandomBooks) {
  const database = writeMirror(path.join(testFolder(), 'books.sqlite'), books);
  onTestFinished(() => void database.close());
  return database;
}

const mirrorOf = (rows) => open({ currency: 'EURO', rows, paintings: [heldPainting()], rates: [] });
const seqsOf = (rows) => [...rows].map((row) => row.seq);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** With every kind and an unknown one, titles that differ by language, and times out of order. */
function variedBooks() {
  const books = randomBooks({ rows: 3000, paintings: 9, years: 2 });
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
    if (row.kind === 'CHARGEBACK' && row.seq % 3 === 0) row.parts_change = 0;
    withEffects(Object.assign(row, { signed_amount: undefined, lots: undefined, label: undefined }));
    if (row.kind === 'SALE' && row.seq % 20 === 1) Object.assign(row, GIFT);
  }
  const huge = euros(5_000_000_000_01);
  Object.assign(
    books.rows.find((row) => row.kind === 'SALE'),
    { total_amount: huge, signed_amount: huge },
  );
  return books;
}

/** Of a part, in the account currency, unrounded. */
function worthOf({ part_price: { cents, currency }, total_amount, rate }) {
  if (currency === total_amount.currency || rate === null) return cents;
  return currency === 'EURO' ? (cents * rate) / 1e6 : (cents * 1e6) / rate;
}

/** What a list means, with no index and no cleverness. */
function naiveReader({ rows, paintings }: RandomBooks) {
  const steps = Map.groupBy(rows, (row) => (row.kind === 'WITHDRAWAL' ? row.reference_id : row.seq));
  const all = [...steps.values()].map((each) => ({
    ...each[0],
    status: each.at(-1).status,
    signed_amount: each.at(-1).signed_amount,
  }));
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
    const ofTab = { FINANCE: KINDS, ARTWORK: ['PURCHASE', 'SALE', 'CHARGEBACK', 'GIFT'] }[list.tab] ?? [
      list.tab,
    ];
    const day = daysIn(list.timeZone);
    const words = fold(list.search ?? '').split(/[ -]/);
    const titles = paintings
      .map(({ title }) => title[list.language])
      .toSorted(new Intl.Collator(list.language, { numeric: true }).compare);
    const natures = [...new Set(all.map(({ label }) => label[list.language]))].toSorted(
      new Intl.Collator(list.language).compare,
    );
    const key = {
      date: (row) => row.t,
      reference: (row) => row.reference_id.toLowerCase(),
      work: (row) => titles.indexOf(paintingOf(row)?.title[list.language]),
      kind: (row) => natures.indexOf(row.label[list.language]),
      price: (row) => (row.part_price ? worthOf(row) : -1),
      parts: (row) => row.quantity,
      amount: (row) => (ofTab.length > 1 ? row.signed_amount : row.total_amount).cents,
    }[list.sort ?? 'date'];
    const rising = all
      .filter(
        (row) =>
          ofTab.includes(row.kind) &&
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
      '_',
      '\\',
      'z',
      'wit-1',
      '-',
      '1p',
      books.rows[2000].reference_id,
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
        const { total, rows } = history(database, { ...list, offset, limit: 15 });
        expect(total).toBe(expected.length);
        expect(rows).toMatchObject(expected.slice(offset, offset + 15));
      }
      expect(seqsOf(iterateRows(database, list)).join()).toBe(seqsOf(expected).join());
      const amounts = expected.map((row) => row.signed_amount.cents);
      expect(historyTotals(database, list, 'EURO')).toEqual({
        count: expected.length,
        partsIn: sum(expected.map((row) => Math.max(0, row.parts_change))),
        partsOut: sum(expected.map((row) => Math.max(0, -row.parts_change))),
        received: euros(sum(amounts.filter((cents) => cents > 0))),
        paid: euros(-sum(amounts.filter((cents) => cents < 0))),
        fees: euros(sum(expected.map((row) => row.fee.cents))),
      });
      const movements = naive({ ...list, tab: 'ARTWORK', sort: 'date' }).toSorted((a, b) => b.seq - a.seq);
      expect(artworks(database, list).map((work) => [work.painting.id, work.movements])).toEqual(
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
  expect(seqsOf(history(database, { ...list, offset: 0, limit: 9 }).rows)).toEqual([3, 2]);
  expect(seqsOf(iterateRows(database, list))).toEqual([3, 2]);
});

test.for(['WITHDRAWAL', 'LOAN'])(
  'a %s is listed once, and stops counting when a later sync rejects it',
  (kind) => {
    const request = { ...GIFT, kind, reference_id: 'W', signed_amount: euros(-70_00), status: 'PENDING' };
    const database = mirrorOf([purchaseRow(1, request), purchaseRow(2)]);
    const totals = () => historyTotals(database, { tab: 'FINANCE', kind }, 'EURO');
    expect(totals()).toMatchObject({ count: 1, paid: euros(70_00) });
    queries.append(database, 'epoch', [
      purchaseRow(3, { ...request, status: 'REJECTED', signed_amount: euros(0) }),
    ]);
    expect(totals()).toMatchObject({ count: 1, paid: euros(0) });
  },
);

test('a tab offers the kinds that it holds, known or not', () => {
  const deposit = purchaseRow(2, { kind: 'DEPOSIT', painting_id: null, parts_change: 0 });
  const database = mirrorOf([purchaseRow(1), deposit, purchaseRow(3, { ...GIFT, parts_change: -1 })]);
  const offered = (tab) =>
    kindsInTab(database, { tab })
      .map(({ label }) => label.fr)
      .toSorted();
  expect(offered('FINANCE')).toEqual(['Achat de parts', 'Don envoyé', 'Dépôt']);
  expect(offered('ARTWORK')).toEqual(['Achat de parts', 'Don envoyé']);
});

test('Dividends holds all income and its reversals, and Artworks holds neither', () => {
  const income = { parts_change: 0, total_amount: euros(30_00) };
  const loanFee = { kind: 'X_LOAN_FEE', lots: 'income', label: { en: 'Loan fee', fr: 'Prêt' } };
  const database = mirrorOf([
    purchaseRow(1),
    purchaseRow(2, { ...income, kind: 'DIVIDEND' }),
    purchaseRow(3, { ...income, ...loanFee, signed_amount: euros(5_00) }),
    purchaseRow(4, { ...income, kind: 'DIVIDEND_REVERSAL', reverses: 2 }),
    purchaseRow(5, { kind: 'CHARGEBACK', parts_change: 0, reverses: 1 }),
  ]);
  const listed = (list) => [...iterateRows(database, list)].map(({ seq }) => seq);
  expect(listed({ tab: 'DIVIDEND' })).toEqual([4, 3, 2]);
  expect(listed({ tab: 'DIVIDEND', sort: 'amount' })).toEqual([2, 3, 4]);
  expect(listed({ tab: 'ARTWORK' })).toEqual([5, 1]);
  expect(historyTotals(database, { tab: 'DIVIDEND' }, 'EURO')).toMatchObject({
    received: euros(35_00),
    paid: euros(30_00),
  });
});

function planOf(database, sql, ...parameters) {
  return database
    .prepare(`EXPLAIN QUERY PLAN ${sql}`)
    .all(...parameters)
    .map(({ detail }) => detail)
    .join('\n');
}

test.for([
  [{ tab: 'PURCHASE' }, 'activity_by_kind (kind=?)'],
  [{ tab: 'SALE', from: '2025-01-01', order: 'asc' }, 'activity_disposals (t>?)'],
  [{ tab: 'SALE', painting: 'a' }, 'activity_by_painting (painting_id=?)'],
  [{ tab: 'DIVIDEND' }, 'activity_income'],
  [{ tab: 'ARTWORK', search: 'blue' }, 'activity_by_time'],
  [{ tab: 'FINANCE', to: '2025-01-01' }, 'activity_by_time (t<?)'],
] as const)('an export of %j streams from %s', ([list, index]) => {
  const database = mirrorOf([]);
  const { where, order, parameters } = selectionOf(database, list);
  const plan = planOf(
    database,
    `SELECT ${LISTED_COLUMNS} FROM activity WHERE ${where} ORDER BY ${order}`,
    parameters,
  );
  expect(plan).toContain(`activity USING INDEX ${index}`);
  expect(plan).toContain('INDEX activity_steps (reference_id=? AND kind=?');
  expect(plan).not.toContain('TEMP B-TREE');
});
