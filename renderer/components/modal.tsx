import './modal.css';
import { Dialog } from '@blueprintjs/core';
import { useId, useLayoutEffect, type ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly icon: ReactNode;
  /** Called on Escape. A click outside does nothing: it is too easy a way to lose an order. */
  readonly onClose: () => void;
  /** False lets the keyboard reach a side panel. */
  readonly enforceFocus?: boolean;
  readonly children: ReactNode;
}

/** Blueprint's buttons click when Enter is released, so the Enter that opened a dialog would also answer it. */
function ignoreHeldKey(): () => void {
  const held = new AbortController();
  const options = { capture: true, signal: held.signal };
  addEventListener('keyup', (event) => event.stopPropagation(), options);
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat) held.abort();
    },
    options,
  );
  return () => held.abort();
}

/** A dialog that is open for as long as it is rendered. */
export function Modal({ title, icon, children, ...dialog }: Props): ReactNode {
  const id = useId();
  useLayoutEffect(ignoreHeldKey, []);
  return (
    <Dialog isOpen className="modal" aria-labelledby={id} canOutsideClickClose={false} {...dialog}>
      <header>
        <span className="state-icon">{icon}</span>
        <h2 id={id} className="serif">
          {title}
        </h2>
      </header>
      {children}
    </Dialog>
  );
}
