import type { Preferences } from '#shared/ipc/state.ts';
import { run } from './bridge.ts';
import { toastFailure } from './toasts.tsx';

export function updatePreferences(change: Partial<Preferences>): void {
  run('preferences.update', change).catch(toastFailure);
}
