import { expect } from '@playwright/test';
import { routes } from '#shared/contract/routes.ts';
import { loadHistory } from '../support/bulk-history.ts';
import { startMarket } from '../support/market.ts';
import { onEachEngine, startServerOf } from './engines.ts';
import { leanClient } from './load.ts';
import { median, report } from './report.ts';

const SMALL = { members: 100, trades: 10_000 };
const LARGE = { members: 10_000, trades: 1_000_000 };
const WARM_UP = 20;
const CALLS = 60;

function pages(painting_id) {
  return {
    'market list': ['paintings.market', { type: 'secondary' }],
    'painting detail': ['paintings.detail', { painting_id }],
    'candles, as the chart opens': ['candles.list', { painting_id }],
    'hourly candles': ['candles.list', { painting_id, interval: 'hour' }],
    'monthly candles': ['candles.list', { painting_id, interval: 'month' }],
    portfolio: ['books.portfolio', {}],
    'portfolio’s graph': ['books.graph', {}],
  } as const;
}

/** Returns the function that times a page of a new marketplace of that size. */
async function serveHistory(stack, size) {
  const market = stack.use(await startMarket({ practice: false, now: Date.now() }));
  const { viewer, busiest } = await loadHistory(market, size);
  const detail = await viewer.call('paintings.detail', { painting_id: busiest });
  expect(detail.investors.individuals).toBe(size.members);
  expect((await viewer.call('candles.list', { painting_id: busiest })).seq).toBe(size.trades / 4);
  const server = stack.use(await startServerOf(market));
  const client = stack.use(leanClient(server.url));
  const headers = { authorization: `Bearer ${viewer.session.access_token}` };
  return async (page) => {
    const [name, input] = pages(busiest)[page];
    const path = routes[name].path.replace(':painting_id', busiest);
    const began = performance.now();
    await client.send({ path: `${path}?${new URLSearchParams(input).toString()}`, headers });
    return performance.now() - began;
  };
}

onEachEngine('pages with a million trades stored', async (engine) => {
  await using stack = new AsyncDisposableStack();
  const [small, large] = [await serveHistory(stack, SMALL), await serveHistory(stack, LARGE)];
  for (const page of Object.keys(pages(''))) {
    const pairs = [];
    for (let call = 0; call < WARM_UP + CALLS; call += 1) pairs.push([await small(page), await large(page)]);
    const [before, after] = [0, 1].map((side) => median(pairs.slice(WARM_UP).map((pair) => pair[side])));
    report(`${engine}: ${page}, small database`, before, 'ms');
    report('  with 1,000,000 trades', after, 'ms');
    report('  ratio', after / before, '×', 2);
  }
});
