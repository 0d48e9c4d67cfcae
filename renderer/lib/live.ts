import type { UseQueryResult } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { LiveEvent, LiveEventOf } from '#shared/contract/events.ts';
import type { Answer } from '#shared/ipc/bridge.ts';
import { batchByFrame } from './live-batches.ts';
import { TAPE_LENGTH, updateQueries } from './live-queries.ts';
import { useApi } from './queries.ts';
import { useTerminal } from './terminal.ts';

type Listener = (batch: readonly LiveEvent[]) => void;

const listeners = new Set<Listener>();
const paintings = new Map<string, LiveEventOf<'painting'>>();

function deliver(batch: readonly LiveEvent[]): void {
  for (const event of batch) {
    if (event.type === 'reset') paintings.clear();
    if (event.type === 'painting') paintings.set(event.painting_id, event);
  }
  updateQueries(batch);
  for (const listener of listeners) listener(batch);
}

/** Nobody reads figures that change faster than this, and each change repaints most of the workspace. */
const MIN_BATCH_GAP_MS = 250;
let deliveredAt = -Infinity;

/** Just after a frame, so that React's work and the next frame's are separate tasks. */
function nextFrame(draw: () => void): void {
  const onFrame = (): void => {
    deliveredAt = performance.now();
    setTimeout(draw);
  };
  setTimeout(
    () => requestAnimationFrame(onFrame),
    Math.max(0, deliveredAt + MIN_BATCH_GAP_MS - performance.now()),
  );
}

export function followLiveEvents(): void {
  window.cimaise.on('live', batchByFrame(nextFrame, deliver));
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
  return useSyncExternalStore(onLiveEvents, () => paintings.get(id));
}

export function useLiveBook(id: string): UseQueryResult<Answer<'order.book'>> {
  return useApi('order.book', { painting_id: id });
}

/** Newest first, with no gap or repeat. */
export function useLiveTrades(id: string): UseQueryResult<Answer<'paintings.trades'>> {
  return useApi('paintings.trades', { painting_id: id, limit: TAPE_LENGTH });
}
