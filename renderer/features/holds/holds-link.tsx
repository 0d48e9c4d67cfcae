import './holds-link.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAvailable } from '#renderer/lib/copy.ts';
import { HOLDS_PATH } from '#renderer/lib/paths.ts';

/** Leads to what holds the member's money. A local copy cannot tell, and shows the words alone. */
export function HoldsLink({ children, tabIndex }: { children: ReactNode; tabIndex?: number }): ReactNode {
  const available = useAvailable();
  return available({ path: HOLDS_PATH }) ? (
    <Link className="holds-link" to={HOLDS_PATH} tabIndex={tabIndex}>
      {children}
    </Link>
  ) : (
    children
  );
}
