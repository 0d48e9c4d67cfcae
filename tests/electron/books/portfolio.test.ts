import path from 'node:path';
import { expect, test } from 'vitest';
import { overview } from '#electron/books/overview.ts';
import { portfolio, values } from '#electron/books/portfolio.ts';
import { readMonthlyPrices } from '#electron/books/prices.ts';
import { queries } from '#electron/books/queries.ts';
import { movementOf } from '#shared/books/fold.ts';
import { buildPortfolio, positionsOf, valueHistories } from '#shared/books/portfolio.ts';
import { writeMirror } from '../../support/mirror-file.ts';
import { randomBooks } from '../../support/random-books.ts';
import { testFolder } from '../support/folders.ts';

test('the stored rows give what the rows give, whatever their status, before and after more arrive', () => {
  const books = randomBooks({ rows: 1000, seed: 5 });
  const purchase = books.rows.find(({ kind }) => kind === 'PURCHASE');
  const rows = books.rows
    .toSpliced(100, 0, { ...purchase, t: books.rows[100].t, status: 'A_LATER_STATUS' })
    .map((row, index) => ({ ...row, seq: index + 1 }));
  const database = writeMirror(path.join(testFolder(), 'books.sqlite'), {
    ...books,
    rows: rows.slice(0, 200),
  });
  const paintings = readMonthlyPrices(database);
  const labels = paintings.map(({ prices: _prices, ...label }) => label);
  const { rate } = books.rates.at(-1);

  for (const count of [200, rows.length]) {
    queries.append(database, 'epoch', rows.slice(200, count));
    const movements = rows.slice(0, count).map(movementOf);
    for (const method of ['average', 'fifo'] as const) {
      const expected = buildPortfolio(positionsOf(movements, method), labels, 'EURO', rate);
      expect(portfolio(database, 'EURO', method)).toEqual(expected);
      expect(overview(database, 'EURO', method)).toMatchObject(expected);
    }
    const all = valueHistories(movements, paintings, 'EURO', rate);
    expect(all.length).toBeGreaterThan(1);
    expect(values(database, 'EURO')).toEqual(all);
    expect(values(database, 'EURO', all[1].paintingId)).toEqual([all[1]]);
  }
  database.close();
});
