import { useSyncExternalStore } from 'react';

/** Makes a hook that says whether the window is narrower than `px`. */
export function narrowerThan(px: number): () => boolean {
  const narrow = matchMedia(`(width < ${px}px)`);
  function watchWidth(listener: () => void): () => void {
    narrow.addEventListener('change', listener);
    return () => narrow.removeEventListener('change', listener);
  }
  return function useNarrower() {
    return useSyncExternalStore(watchWidth, () => narrow.matches);
  };
}

export const useNarrow = narrowerThan(1200);
