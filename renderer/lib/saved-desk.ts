import { deskOf } from '#shared/ipc/desk-key.ts';
import type { OperationInput } from '#shared/ipc/operations.ts';
import type { SavedDesk } from '#shared/ipc/state.ts';
import { run } from './bridge.ts';
import { useTerminal } from './terminal.ts';
import { toastFailure } from './toasts.tsx';

export function saveDesk(change: OperationInput<'preferences.saveDesk'>): void {
  run('preferences.saveDesk', change).catch(toastFailure);
}

/** What the signed-in member has arranged. It is kept in their vault. */
export function useSavedDesk(): SavedDesk | undefined {
  return useTerminal(deskOf);
}
