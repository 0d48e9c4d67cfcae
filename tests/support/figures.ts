import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';

/** What a release's figures are recorded with, and later compared with. Amounts are cents or, from the API, as sent. */

const METHODS = ['average', 'fifo'];
const digest = (value) => hash('sha256', JSON.stringify(value)).slice(0, 16);
const pick = (from, ...names) =>
  Object.fromEntries(names.map((name) => [name, from[name]?.cents ?? from[name]]));
/** The last digits of a rate of return depend on the order of additions. */
const rounded = (ratio) => (typeof ratio === 'number' ? Number(ratio.toFixed(9)) : ratio);

async function byName(names, read) {
  const entries = [];
  for (const name of names) entries.push([name, await read(name)]);
  return Object.fromEntries(entries);
}

/** What the API tells a member, given a client that has signed in. */
export async function serverFigures({ send }) {
  async function ask(route, input = {}) {
    const { data, error } = await send(route, input);
    if (error) throw new Error(`${route}: ${error.en}`);
    return data;
  }
  const pages = [];
  do pages.push(await ask('books.activity', { after: pages.length * 2000, limit: 2000 }));
  while (pages.length * 2000 < pages[0].last);
  const rows = pages.flatMap((page) => page.rows);
  const fields = ['seq', 't', 'kind', 'status', 'reference_id', 'painting_id', 'market', 'payment_method'];
  fields.push(
    'quantity',
    'part_price',
    'fee',
    'total_amount',
    'parts_change',
    'wallet_change',
    'rate',
    'note',
  );
  const kinds = Object.groupBy(rows, ({ kind, status }) => `${kind} ${status}`);
  return {
    wallet: (await ask('account.profile')).wallet_amount,
    portfolio: await ask('books.portfolio'),
    holdings: (await ask('books.parts', { limit: 50 })).getParts.map((each) => ({
      id: each.painting.id,
      ...pick(each, 'quantity', 'part_price', 'total'),
    })),
    orders: (await ask('order.list', { state: 'open' })).orders.map((each) =>
      pick(each, 'reference_id', 'side', 'price', 'total_part', 'open_part', 'reserved_part', 'filled_part'),
    ),
    withdrawals: await byName(['PENDING', 'APPROVED', 'REJECTED'], async (kind) =>
      (await ask('withdrawal.list', { kind, limit: 50 })).withdrawals.map((each) =>
        pick(each, 'reference_id', 'amount'),
      ),
    ),
    rowsByKind: await byName(Object.keys(kinds), (kind) => kinds[kind].length),
    rows: digest(rows.map((row) => fields.map((field) => row[field]))),
    digests: await Promise.all(
      pages.map(async (_, page) => (await ask('books.digest', { after: page * 2000, limit: 2000 })).digest),
    ),
  };
}

/**
 * What the terminal shows of the books on screen, but for costs and gains. `run` gives an operation's value, and
 * exports are saved to `folder`. `laterColumns` counts, for each tab, the last columns of its export to leave out.
 */
export async function bookFigures(run, folder, laterColumns = {}) {
  const portfolio = await run('books.portfolio');
  return {
    ...pick(portfolio, 'quantity', 'value', 'dividends'),
    holdings: portfolio.holdings.map((each) => ({
      id: each.painting.id,
      ...pick(each, 'quantity', 'value'),
    })),
    values: digest((await run('books.values')).map(({ dates, cents }) => [dates, cents])),
    history: await byName(['PURCHASE', 'SALE', 'DIVIDEND', 'ARTWORK', 'FINANCE'], async (tab) => {
      const order = (sort) => run('books.history', { tab, sort, offset: 0, limit: 500 });
      const { fileName } = await run('exports.save', { format: 'csv', list: { tab } });
      const lines = parse(readFileSync(path.join(folder, fileName)), { bom: true });
      return {
        ...pick(
          await run('books.totals', { tab }),
          'count',
          'partsIn',
          'partsOut',
          'received',
          'paid',
          'fees',
        ),
        ...(await byName(['date', 'amount'], async (sort) =>
          digest((await order(sort)).rows.map(({ seq }) => seq)),
        )),
        csv: digest(lines.map((cells) => cells.slice(0, cells.length - (laterColumns[tab] ?? 0)))),
      };
    }),
  };
}

/** Costs and gains in the portfolio, the returns and each year's statement, by each cost method. */
export function gainFigures(run) {
  const performance = (of) => ({
    ...pick(of, 'value', 'cost', 'invested', 'unrealised', 'realised', 'dividends', 'gain', 'daysHeld'),
    xirr: rounded(of.xirr),
    timeWeighted: rounded(of.timeWeighted),
  });
  return byName(METHODS, async (method) => {
    await run('preferences.update', { costMethod: method });
    const portfolio = await run('books.portfolio');
    const statement = (year?) =>
      run('statement.page', { year, method, section: 'sales', offset: 0, limit: 1 });
    return {
      portfolio: {
        ...pick(portfolio, 'cost', 'gain'),
        costs: portfolio.holdings.map(({ cost }) => cost.cents),
      },
      returns: await byName(['EURO', 'USD'], async (currency) => {
        const returns = await run('returns.compute', { id: currency, currency });
        return {
          ...performance(returns.overall),
          ...pick(returns, 'exchangeDifferences'),
          gains: returns.paintings.map(({ gain }) => gain.cents),
          curve: digest([returns.curve.firstDay, returns.curve.value, returns.curve.invested]),
        };
      }),
      statements: await byName((await statement()).years, async (year) => {
        const { summary, counts } = await statement(year);
        return {
          ...summary.totals,
          gainOverAYear: summary.totals.gainLong,
          lines: { ...counts, sales: summary.disposals.lots },
        };
      }),
    };
  });
}
