import { AnchorButton, type AnchorButtonProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { parsePath, useHref, useLinkClickHandler } from 'react-router';
import { useAvailable } from '../lib/copy.ts';

/** A link within the window that looks like a button. It is left out if an open copy cannot show its page. */
export function LinkButton({
  to,
  state,
  ...props
}: AnchorButtonProps & { to: string; state?: unknown }): ReactNode {
  const href = useHref(to);
  const follow = useLinkClickHandler<HTMLElement>(to, { state });
  const available = useAvailable();
  return (
    available({ path: parsePath(to).pathname ?? '' }) && (
      <AnchorButton role="link" {...props} href={href} onClick={follow} />
    )
  );
}
