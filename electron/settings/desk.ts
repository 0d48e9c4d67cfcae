import { deskKey } from '#shared/ipc/desk-key.ts';
import type { SavedDesk } from '#shared/ipc/state.ts';
import type { Terminal } from '../terminal.ts';

/** Merged here rather than in a window, whose copy may lack what another window has just changed. */
export function saveDesk({ state, prefer }: Terminal, change: SavedDesk): void {
  if (!state.own.member) return;
  const key = deskKey(state.own);
  const { desks } = state.own.preferences;
  prefer({ desks: { ...desks, [key]: { ...desks[key], ...change } } });
}
