import type { KeyboardEvent, ReactNode } from 'react';

const SCROLLING_KEYS = new Set(['PageDown', 'PageUp', 'Home', 'End', 'ArrowDown', 'ArrowUp']);

/** A row that scrolls away is removed, and would take the focus with it. */
export function keepFocus(event: KeyboardEvent<HTMLElement>): void {
  // React also sends it the keys of a dialog that a row opened.
  const inList = event.currentTarget.contains(event.target as Node);
  if (inList && SCROLLING_KEYS.has(event.key)) event.currentTarget.focus({ preventScroll: true });
}

/** Stands for the rows that are not drawn. */
export function Gap({ height }: { height: number }): ReactNode {
  return height > 0 && <tr aria-hidden style={{ height }} />;
}
