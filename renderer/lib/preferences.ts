import type { Preferences } from '#shared/ipc/state.ts';
import { run } from './bridge.ts';
import { terminalState, watchTerminal } from './terminal.ts';
import { shownZone } from './time-zone.ts';
import { toastFailure } from './toasts.tsx';

export function followTimeZone(): void {
  const follow = (): void => shownZone.set(terminalState().preferences.timeZone ?? undefined);
  watchTerminal((state) => state.preferences.timeZone, follow);
  follow();
}

export function updatePreferences(change: Partial<Preferences>): void {
  run('preferences.update', change).catch(toastFailure);
}
