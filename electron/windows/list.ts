import { deskOf } from '#shared/ipc/desk-key.ts';
import type { ExtraWindow } from '#shared/ipc/windows.ts';
import { saveDesk } from '../settings/desk.ts';
import type { Terminal } from '../terminal.ts';

/** The member's extra windows, on show or not. They are part of their desk, and so are kept in their vault. */
export function savedWindows({ state }: Terminal): readonly ExtraWindow[] {
  return deskOf(state.own)?.windows ?? [];
}

/** None while the terminal is locked, shows a local copy, or has no member who may trade. */
export function windowsToShow(terminal: Terminal): readonly ExtraWindow[] {
  const { lock, copy } = terminal.state.now;
  return !lock && !copy && terminal.membership.account?.admitted ? savedWindows(terminal) : [];
}

/** Does nothing for a window that is not this member's. */
export function changeWindow(terminal: Terminal, id: string, change: Partial<ExtraWindow>): void {
  const windows = savedWindows(terminal);
  if (!windows.some((each) => each.id === id)) return;
  saveDesk(terminal, { windows: windows.map((each) => (each.id === id ? { ...each, ...change } : each)) });
}

export function forgetWindow(terminal: Terminal, id: string): void {
  saveDesk(terminal, { windows: savedWindows(terminal).filter((each) => each.id !== id) });
}
