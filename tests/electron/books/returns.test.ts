import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { portfolio } from '#electron/books/portfolio.ts';
import { reports } from '#electron/books/reports.ts';
import type { Returns } from '#shared/analytics/returns.ts';
import { dayOf } from '#shared/books/series.ts';
import { times } from '#shared/money/money.ts';
import { convert } from '#shared/money/rate.ts';
import { euros } from '#tests/support/books.ts';
import { writeMirror } from '#tests/support/mirror-file.ts';
import { disputeInPractice, payInPractice } from '#tests/support/payment-page.ts';
import { randomBooks } from '#tests/support/random-books.ts';
import { openMirror, returnsTerms } from '#tests/support/returns.ts';
import { testFolder } from '../support/folders.ts';
import { valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

const total = (amounts) => amounts.reduce((sum, { cents }) => sum + cents, 0);

function mirrored(books) {
  const database = writeMirror(path.join(testFolder(), 'books.sqlite'), books);
  onTestFinished(() => void database.close());
  return database;
}

/** Parts count for their signed amounts, each at its row's rate. */
function invested(rows, currency) {
  const amountsOf = (kind) =>
    rows.filter((row) => row.kind === kind).map((row) => convert(row.total_amount, currency, row.rate));
  return total(amountsOf('PURCHASE')) - total(amountsOf('SALE'));
}

test.each([
  ['average', 'EURO'],
  ['fifo', 'EURO'],
  ['fifo', 'USD'],
] as const)('returns agree with the portfolio to the cent, by %s in %s', (method, currency) => {
  const database = mirrored(randomBooks({ rows: 600, currency, seed: 7 }));
  const returns = reports.returns(database, returnsTerms({ method, currency, accountCurrency: currency }));
  const { value, cost, gain, dividends, holdings } = portfolio(database, currency, method);
  expect(returns).toMatchObject({ overall: { value, cost, unrealised: gain, dividends } });
  const { paintings, overall } = returns as Returns;
  expect(paintings.filter(({ quantity }) => quantity > 0)).toMatchObject(
    holdings.map((each) => ({ painting: each.painting, value: each.value, cost: each.cost })),
  );
  for (const figure of ['value', 'cost', 'invested', 'realised', 'unrealised', 'dividends', 'gain'])
    expect(total(paintings.map((each) => each[figure]))).toBe(overall[figure].cents);
});

test.each(['EURO', 'USD'] as const)('each day of the curve is what a recount gives, in %s', (currency) => {
  const books = randomBooks({ rows: 300, years: 1, seed: 3 });
  const { curve } = reports.returns(mirrored(books), returnsTerms({ currency })) as Returns;
  const days = books.rates.filter(({ date }) => dayOf(Date.parse(date)) >= curve.firstDay);
  const until = (date) => books.rows.filter(({ t }) => dayOf(t) <= dayOf(Date.parse(date)));
  const worth = ({ date, rate }) =>
    books.paintings.flatMap(({ id, prices }) => {
      const close = prices.findLast((each) => each.date <= date);
      const held = until(date).reduce((sum, row) => sum + (row.painting_id === id ? row.parts_change : 0), 0);
      return close ? convert(times(close.price, held), currency, rate) : [];
    });
  expect(curve.value).toEqual(days.map((day) => total(worth(day))));
  expect(curve.invested).toEqual(days.map(({ date }) => invested(until(date), currency)));
});

test.each([
  { rows: 2000, paintings: 30, years: 8 },
  { rows: 50_000, paintings: 250, years: 12 },
])('other calls are answered while $rows rows over $years years are computed', async (size) => {
  const books = randomBooks(size);
  const mirror = openMirror(mirrored(books).name);
  onTestFinished(() => mirror.close());
  await mirror.query('status');

  const calculation = mirror.report('returns', returnsTerms());
  expect(await Promise.race([calculation, mirror.query('status')])).toMatchObject({ last: size.rows });
  const { overall, paintings, allocation } = (await calculation) as Returns;
  expect(overall.invested.cents).toBe(invested(books.rows, 'EURO'));
  expect(paintings).toHaveLength(size.paintings);
  for (const { xirr, timeWeighted } of [overall, ...paintings])
    expect([xirr, timeWeighted].map(Number.isFinite)).toEqual([true, true]);
  expect(allocation.painting.reduce((sum, { basisPoints }) => sum + basisPoints, 0)).toBe(10_000);
});

test('a real chargeback leaves the gain on the parts already sold, and a calculation can be cancelled', async () => {
  const { terminal, market, member } = await signedIn();
  const painting = await market.addPainting({ issue_price: 10_00, total_parts: 11 });
  const purchase = await payInPractice(market, member, painting, 10);
  const other = await market.addMember();
  await other.buy(painting.id, 1);
  await member.sell(painting.id, 6, 12);
  await other.buy(painting.id, 6);
  await disputeInPractice(market, purchase);
  await valueOf(terminal.run('books.sync', {}));

  const [kept, dropped] = ['kept', 'dropped'].map((id) =>
    valueOf(terminal.run('returns.compute', { id, currency: 'EURO' })),
  );
  await valueOf(terminal.run('returns.cancel', { id: 'dropped' }));
  expect(await dropped).toBeNull();
  expect(await kept).toMatchObject({ overall: { value: euros(0), realised: euros(12_00) } });
});
