import { AnchorButton, type AnchorButtonProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useHref, useLinkClickHandler } from 'react-router';

/** A link within the window that looks like a button. */
export function LinkButton({
  to,
  state,
  ...props
}: AnchorButtonProps & { to: string; state?: unknown }): ReactNode {
  return (
    <AnchorButton
      role="link"
      {...props}
      href={useHref(to)}
      onClick={useLinkClickHandler<HTMLElement>(to, { state })}
    />
  );
}
