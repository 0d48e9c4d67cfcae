import { useSyncExternalStore } from 'react';

export interface Store<T> {
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

const resets: (() => void)[] = [];

/** One value that lives outside React. It goes back to `initial` when a member leaves. */
export function createStore<T>(initial: T): Store<T> {
  const store = createLastingStore(initial);
  resets.push(() => store.set(initial));
  return store;
}

export function resetStores(): void {
  for (const reset of resets) reset();
}

/** For a value that is nobody's, and lasts as long as the window. */
export function createLastingStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
