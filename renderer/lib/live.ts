import type { UseQueryResult } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { LiveEvent, LiveEventOf } from '#shared/contract/events.ts';
import type { Answer } from '#shared/ipc/bridge.ts';
import { MINUTE_MS, utcDay } from '#shared/time.ts';
import { afterFrame } from './after-frame.ts';
import { batchByFrame } from './live-batches.ts';
import { TAPE_LENGTH, updateQueries } from './live-queries.ts';
import { useApi } from './queries.ts';
import { createLastingStore } from './store.ts';
import { marketNow, useTerminal } from './terminal.ts';

type Listener = (batch: readonly LiveEvent[]) => void;

const listeners = new Set<Listener>();
const paintings = createLastingStore<ReadonlyMap<string, LiveEventOf<'painting'>>>(new Map());

function updatePaintings(batch: readonly LiveEvent[]): void {
  const latest = new Map(paintings.get());
  for (const event of batch) {
    if (event.type === 'reset') latest.clear();
    if (event.type === 'painting') latest.set(event.painting_id, event);
  }
  paintings.set(latest);
}

/** Lists, figures and charts each have a task and a frame to themselves, so that none is long enough to delay a key. */
async function deliver(batch: readonly LiveEvent[]): Promise<void> {
  updateQueries(batch);
  await afterFrame();
  updatePaintings(batch);
  await afterFrame();
  for (const listener of listeners) listener(batch);
}

/** Nobody reads figures that change faster than this, and each change repaints most of the workspace. */
const MIN_BATCH_GAP_MS = 250;
let deliveredAt = -Infinity;

function nextFrame(draw: () => void): void {
  const drawNow = (): void => {
    deliveredAt = performance.now();
    draw();
  };
  setTimeout(
    () => void afterFrame().then(drawNow),
    Math.max(0, deliveredAt + MIN_BATCH_GAP_MS - performance.now()),
  );
}

export function followLiveEvents(): void {
  const receive = batchByFrame(nextFrame, (batch) => void deliver(batch));
  window.cimaise.on('live', receive);
  // Every band moves at midnight UTC, and no event says so.
  let day = utcDay(marketNow());
  setInterval(() => {
    if (day !== utcDay(marketNow())) receive([{ type: 'reset' }]);
    day = utcDay(marketNow());
  }, MINUTE_MS);
}

/** At most one batch a frame. After a `reset`, read everything again. Returns the function that stops listening. */
export function onLiveEvents(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** False when prices may be stale. */
export function useLiveFresh(): boolean {
  return useTerminal((state) => state.live !== 'stale' && state.connection.status === 'online');
}

/** The painting's figures, if they have changed since the window opened. */
export function useLivePainting(id: string): LiveEventOf<'painting'> | undefined {
  return useSyncExternalStore(paintings.subscribe, () => paintings.get().get(id));
}

export function useLiveBook(id: string): UseQueryResult<Answer<'order.book'>> {
  return useApi('order.book', { painting_id: id });
}

/** Newest first, with no gap or repeat. */
export function useLiveTrades(id: string): UseQueryResult<Answer<'paintings.trades'>> {
  return useApi('paintings.trades', { painting_id: id, limit: TAPE_LENGTH });
}
