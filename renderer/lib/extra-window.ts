import { deskOf } from '#shared/ipc/desk-key.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import type { ExtraWindow } from '#shared/ipc/windows.ts';
import { run } from './bridge.ts';
import { toastFailure } from './toasts.tsx';

const id = new URLSearchParams(globalThis.location?.search).get('window');

/** Whether this is a workspace, a chart or the screener in a window of its own. */
export const isExtraWindow = id !== null;

/** Undefined in the main window. */
export function thisWindow(state: TerminalState): ExtraWindow | undefined {
  return deskOf(state)?.windows?.find((each) => each.id === id);
}

/** Does nothing in the main window. */
export function changeThisWindow(change: Partial<Pick<ExtraWindow, 'chart' | 'screen'>>): void {
  if (id) run('windows.change', { id, ...change }).catch(toastFailure);
}
