import type { Query } from '@tanstack/react-query';
import type { LiveEvent } from '#shared/contract/events.ts';
import type { Data } from '#shared/contract/routes.ts';
import type { Answer, WindowRoute } from '#shared/ipc/bridge.ts';
import { SECOND_MS } from '#shared/time.ts';
import { extendTape } from './live-batches.ts';
import { queryClient } from './queries.ts';

export const TAPE_LENGTH = 100;

/** However busy the market, no answer is read again more often than this. */
const REREAD_MS = SECOND_MS;

const outdated = new Set<Query>();
let resting = false;

function rereadOutdated(): void {
  resting = outdated.size > 0;
  if (!resting) return;
  for (const query of outdated) {
    // An answer under way may be older than the event. It is left to arrive, or a slow line would never get one.
    if (query.state.fetchStatus !== 'idle') continue;
    outdated.delete(query);
    void queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true });
  }
  setTimeout(rereadOutdated, REREAD_MS);
}

function answersOf(name: WindowRoute, input: object): Query[] {
  return queryClient.getQueryCache().findAll({ queryKey: ['api', name, input] });
}

function reread(name: WindowRoute, input: object = {}): void {
  for (const query of answersOf(name, input)) outdated.add(query);
}

/** Changes the answers held for a route. One that `change` cannot bring up to date is read again. */
function patch<Name extends WindowRoute>(
  name: Name,
  input: object,
  change: (data: Data<Name>) => Data<Name> | undefined,
): void {
  for (const query of answersOf(name, input)) {
    const answer = query.state.data as (Answer<Name> & { data: Data<Name> }) | undefined;
    const data = answer && change(answer.data);
    if (data) queryClient.setQueryData(query.queryKey, { ...answer, data, patchedAt: Date.now() });
    if (!data || answer.keptAt !== null || query.state.fetchStatus !== 'idle') outdated.add(query);
  }
}

/** The server converts, sorts and filters these, so they are read again rather than patched. */
function rereadPaintings(changed: ReadonlySet<string>): void {
  for (const painting_id of changed) {
    reread('paintings.detail', { painting_id });
    reread('paintings.dossier', { painting_id });
    reread('purchase.quote', { painting_id });
  }
  for (const name of ['paintings.list', 'paintings.market'] as const) {
    for (const query of answersOf(name, {})) {
      const answer = query.state.data as Answer<typeof name> | undefined;
      if (answer?.data.paintings.some(({ id }) => changed.has(id)) ?? true) outdated.add(query);
    }
  }
}

function rereadAll(): void {
  for (const kind of ['api', 'painting'])
    for (const query of queryClient.getQueryCache().findAll({ queryKey: [kind] })) outdated.add(query);
}

export function updateQueries(batch: readonly LiveEvent[]): void {
  const changed = new Set<string>();
  for (const event of batch) {
    if (event.type === 'reset') rereadAll();
    if (event.type === 'ticker') {
      patch('artists.ticker', {}, () => ({ kpis: event.kpis }));
      reread('artists.list');
      reread('artists.detail');
    }
    if (event.type === 'orders') {
      reread('order.list');
      reread('order.detail');
      reread('holdings.liquidity');
      reread('today.outbid');
      reread('wallet.holds');
    }
    if (event.type === 'notices') {
      reread('notices.ofPainting');
      reread('notices.mine');
    }
    if (event.type === 'gifts') reread('gifts.list');
    if (event.type === 'offers') reread('offers.list');
    if (event.type === 'painting') changed.add(event.painting_id);
    if (event.type === 'book') {
      const { painting_id, asks, bids } = event;
      patch('order.book', { painting_id }, () => ({ asks, bids }));
    }
  }
  const trades = batch.filter((event) => event.type === 'trade');
  for (const [painting_id, added] of Map.groupBy(trades, (trade) => trade.painting_id)) {
    patch('paintings.trades', { painting_id }, (held) => {
      const tape = extendTape(held.trades, added, TAPE_LENGTH);
      return tape && { trades: tape };
    });
  }
  if (changed.size > 0) rereadPaintings(changed);
  if (!resting) rereadOutdated();
}
