import { useEffect, useState, type ReactNode } from 'react';
import type { DataRouter } from 'react-router';
import { LockScreen } from '../features/lock/index.ts';
import { queryClient } from '../lib/queries.ts';
import { resetStores } from '../lib/store.ts';
import { terminalState, useTerminal } from '../lib/terminal.ts';
import { clearToasts } from '../lib/toasts.tsx';

/**
 * Gives all that the window holds of a member one lifetime. When they leave, every component is unmounted and every
 * store, answer and toast dropped, before the next person sees a page. The lock keeps only the stores and the address.
 */
export function Lifetime({ router, children }: { router: DataRouter; children: ReactNode }): ReactNode {
  const lifetime = useTerminal((state) => state.lifetime);
  const lock = useTerminal((state) => state.lock);
  const [shown, setShown] = useState(lifetime);
  const ended = lifetime !== shown;
  const hidden = ended || lock !== null;

  useEffect(() => {
    if (!hidden) return;
    queryClient.clear();
    clearToasts();
  }, [hidden]);

  useEffect(() => {
    if (!ended) return;
    resetStores();
    const start = terminalState().member ? '/' : '/login';
    void router.navigate(start, { replace: true }).then(() => setShown(lifetime));
  }, [ended, lifetime, router]);

  return lock ? <LockScreen /> : !ended && children;
}
