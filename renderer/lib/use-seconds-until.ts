import { useSyncExternalStore } from 'react';
import { SECOND_MS } from '#shared/time.ts';
import { marketNow } from './terminal.ts';

function tick(listener: () => void): () => void {
  const timer = setInterval(listener, SECOND_MS / 4);
  return () => clearInterval(timer);
}

/** Counts down to an instant of the marketplace's clock, and stays at 0. */
export function useSecondsUntil(instant: number): number {
  return useSyncExternalStore(tick, () => Math.max(0, Math.ceil((instant - marketNow()) / SECOND_MS)));
}
