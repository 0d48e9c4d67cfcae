import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useNavigate } from 'react-router';
import type { Profile } from '#shared/contract/accounts.ts';
import { NeedsMarketplace } from '../features/copies/index.ts';
import { COPY_HOME_PATH, useAvailable, useOpenCopy } from '../lib/copy.ts';
import type { Page } from '../lib/feature.ts';
import { startPaths } from '../lib/paths.ts';
import { SESSION_PAUSE_MS, useOnward } from '../lib/session.ts';
import { useMember, useTerminal } from '../lib/terminal.ts';

/** The page that a member must deal with before any member page opens. */
function detourOf(member: Profile): string | undefined {
  if (member.must_change_password) return '/change-password';
  return member.iev ? undefined : '/verify-email';
}

/** `value` as it was a moment ago. */
function useLagging(value: boolean): boolean {
  const [lagging, setLagging] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setLagging(value), SESSION_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return lagging;
}

export function Guard({ guard }: Pick<Page, 'guard'>): ReactNode {
  const member = useMember();
  const copy = useOpenCopy();
  const available = useAvailable();
  const { pathname, search } = useLocation();
  const { next } = useOnward();
  const wasSignedIn = useLagging(member !== null);
  const detour = member ? detourOf(member) : undefined;
  const here = { next: next ?? pathname + search };

  if (copy) {
    if (guard === 'guest') return <Navigate to={COPY_HOME_PATH} replace />;
    return available({ path: pathname }) ? <Outlet /> : <NeedsMarketplace />;
  }
  if (guard === 'public') return <Outlet />;
  if (guard === 'guest') {
    if (!member || !wasSignedIn) return <Outlet />;
    return <Navigate to={detour ?? next ?? '/'} state={detour && { next }} replace />;
  }
  if (!member) return <Navigate to="/login" state={here} replace />;
  if (guard === 'member' && detour && detour !== pathname)
    return <Navigate to={detour} state={here} replace />;
  return <Outlet />;
}

export function Home(): ReactNode {
  const startPage = useTerminal((state) => state.preferences.startPage);
  const home = useOpenCopy() ? COPY_HOME_PATH : startPaths[startPage];
  const signedIn = useMember() !== null;
  const navigate = useNavigate();
  useEffect(() => {
    // The address may have changed again while this was being drawn, and the later one wins.
    if (signedIn && /^#?\/?(?:\?|$)/.test(window.location.hash)) void navigate(home, { replace: true });
  }, [signedIn, home, navigate]);
  return !signedIn && <Outlet />;
}
