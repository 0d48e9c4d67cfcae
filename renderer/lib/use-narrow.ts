import { useSyncExternalStore } from 'react';

const narrow = matchMedia('(width < 1200px)');

function watchWidth(listener: () => void): () => void {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

export function useNarrow(): boolean {
  return useSyncExternalStore(watchWidth, () => narrow.matches);
}
