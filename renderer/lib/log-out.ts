import { useNavigate } from 'react-router';
import { run } from './bridge.ts';
import { refreshQueries } from './queries.ts';
import { sessionPause } from './session.ts';
import { createStore } from './store.ts';
import { useMember } from './terminal.ts';
import { toast, toastFailure } from './toasts.tsx';

export const askingToLogOut = createStore(false);

export function useSignOut(): (copy: 'keep' | 'remove') => void {
  const navigate = useNavigate();
  async function signOut(copy: 'keep' | 'remove'): Promise<void> {
    const from = location.hash;
    askingToLogOut.set(false);
    toast((await run('session.signOut', { copy }).finally(refreshQueries)).message);
    await sessionPause();
    // A guard, or the visitor, may have led on in the meantime.
    if (location.hash === from) await navigate('/login', { replace: true });
  }
  return (copy) => void signOut(copy).catch(toastFailure);
}

/** A member whose address is not verified has no books to be asked about. */
export function useLogOut(): () => void {
  const signOut = useSignOut();
  const verified = useMember()?.iev === 1;
  return () => (verified ? askingToLogOut.set(true) : signOut('keep'));
}
