import { run } from './bridge.ts';
import { refreshQueries } from './queries.ts';
import { createStore } from './store.ts';
import { useMember } from './terminal.ts';
import { toast, toastFailure } from './toasts.tsx';

export const askingToLogOut = createStore(false);

/** The window then starts again at the login page, as whenever a member leaves. */
export function signOut(copy: 'keep' | 'remove'): void {
  askingToLogOut.set(false);
  run('session.signOut', { copy })
    .finally(refreshQueries)
    .then(({ message }) => toast(message), toastFailure);
}

/** A member whose address is not verified has no books to be asked about. */
export function useLogOut(): () => void {
  const verified = useMember()?.iev === 1;
  return () => (verified ? askingToLogOut.set(true) : signOut('keep'));
}
