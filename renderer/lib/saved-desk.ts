import type { Preferences, SavedDesk, TerminalState } from '#shared/ipc/state.ts';
import { updatePreferences } from './preferences.ts';
import { createStore } from './store.ts';
import { terminalState, useTerminal } from './terminal.ts';

export function deskKey({ marketplace, member }: TerminalState): string {
  return `${marketplace?.id}/${member?._id}`;
}

/** The state lags behind what was sent, so a change built on it could undo the one just before. */
const sent = createStore<Preferences['desks'] | undefined>(undefined);

export function saveDesk(change: SavedDesk): void {
  const state = terminalState();
  if (!state.member) return;
  const key = deskKey(state);
  const desks = sent.get() ?? state.preferences.desks;
  sent.set({ ...desks, [key]: { ...desks[key], ...change } });
  updatePreferences({ desks: sent.get() });
}

/** What the signed-in member has arranged. It is kept in their vault. */
export function useSavedDesk(): SavedDesk | undefined {
  return useTerminal((state) => state.preferences.desks[deskKey(state)]);
}
