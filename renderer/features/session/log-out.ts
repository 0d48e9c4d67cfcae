import { useNavigate } from 'react-router';
import { run } from '#renderer/lib/bridge.ts';
import { sessionPause } from '#renderer/lib/session.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';

export function useLogOut(): () => void {
  const navigate = useNavigate();
  async function logOut(): Promise<void> {
    const from = location.hash;
    toast((await run('session.signOut', {})).message);
    await sessionPause();
    // A guard, or the visitor, may have led on in the meantime.
    if (location.hash === from) await navigate('/login', { replace: true });
  }
  return () => void logOut().catch(toastFailure);
}
