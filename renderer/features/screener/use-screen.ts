import { changeThisWindow, thisWindow } from '#renderer/lib/extra-window.ts';
import { createStore, useStore } from '#renderer/lib/store.ts';
import { terminalState } from '#renderer/lib/terminal.ts';
import { firstScreen, type Screen } from '#shared/screener/screen.ts';

export const MAX_COMPARED = 4;

// Both outlive the page, so a member comes back to what they left.
const current = createStore<Screen>(thisWindow(terminalState())?.screen ?? firstScreen);
const compared = createStore<readonly string[]>([]);

export function useScreen(): Screen {
  return useStore(current);
}

export function changeScreen(change: Partial<Screen>): void {
  current.set({ ...current.get(), ...change });
  changeThisWindow({ screen: current.get() });
}

export function clearFilters(): void {
  changeScreen({ search: '', scope: 'all', ranges: {} });
}

/** The ids of the works chosen for comparison. */
export function useCompared(): readonly string[] {
  return useStore(compared);
}

export function toggleCompared(id: string): void {
  const ids = compared.get();
  compared.set(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id].slice(0, MAX_COMPARED));
}

export function clearCompared(): void {
  compared.set([]);
}
