import { replaceEqualDeep } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { Profile } from '#shared/contract/accounts.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Language } from '#shared/text.ts';
import { run } from './bridge.ts';
import { masking, shownLanguage } from './display.ts';
import { createLastingStore, useStore } from './store.ts';

const store = createLastingStore<TerminalState | null>(null);

/** Follows the main process's state. Nothing may read it before this ends. */
export async function connectTerminal(): Promise<void> {
  store.subscribe(() => {
    const { language, privacy } = terminalState().preferences;
    shownLanguage.set(language);
    masking.set(privacy);
  });
  // Unchanged branches keep their identity, so only the components that read a change render again.
  window.cimaise.on('state', (state) => store.set(replaceEqualDeep(store.get(), state)));
  const first = await run('terminal.state', {});
  if (!store.get()) store.set(first);
}

export function terminalState(): TerminalState {
  const state = store.get();
  if (!state) throw new Error('The terminal state was read before connectTerminal() ended');
  return state;
}

/** Calls `listener` each time that the selected value changes. */
export function watchTerminal<T>(select: (state: TerminalState) => T, listener: (value: T) => void): void {
  let last = select(terminalState());
  store.subscribe(() => {
    const value = select(terminalState());
    if (value !== last) listener((last = value));
  });
}

/** `select` must return a part of the state or a primitive, never a new object. */
export function useTerminal<T>(select: (state: TerminalState) => T): T {
  return useSyncExternalStore(store.subscribe, () => select(terminalState()));
}

export function useMember(): Profile | null {
  return useTerminal((state) => state.member);
}

export function useOffline(): boolean {
  return useTerminal(({ connection }) => ['offline', 'failed'].includes(connection.status));
}

export function useLanguage(): Language {
  return useStore(shownLanguage);
}

/** The currency of public pages. */
export function useDisplayCurrency(): Currency {
  return useTerminal((state) => state.preferences.currency);
}

/** The currency of account pages. */
export function useAccountCurrency(): Currency {
  return useTerminal((state) => state.member?.curr ?? state.preferences.currency);
}

/** The marketplace's clock, which times reservations and codes. */
export function marketNow(): number {
  return Date.now() + terminalState().clockOffsetMs;
}
