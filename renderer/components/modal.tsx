import './modal.css';
import { Dialog } from '@blueprintjs/core';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly icon: ReactNode;
  /** Called on Escape, unless a message has been typed. A click outside does nothing: it is too easy a way to lose an order. */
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
export function Modal({ title, icon, children, onClose, ...dialog }: Props): ReactNode {
  const id = useId();
  useLayoutEffect(ignoreHeldKey, []);
  const header = useRef<HTMLElement>(null);
  function escape(): void {
    const messages = header.current?.parentElement?.querySelectorAll('textarea') ?? [];
    if ([...messages].every(({ value }) => value.trim() === '')) onClose();
  }
  return (
    <Dialog
      isOpen
      className="modal"
      aria-labelledby={id}
      canOutsideClickClose={false}
      onClose={escape}
      {...dialog}
    >
      <header ref={header}>
        <span className="state-icon">{icon}</span>
        <h2 id={id} className="serif">
          {title}
        </h2>
      </header>
      {children}
    </Dialog>
  );
}
