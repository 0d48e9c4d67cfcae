import type { KeyboardEvent } from 'react';

const steps: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** For a group that is one stop for the Tab key: the arrow keys go round its elements that match `selector`. */
export function moveWithArrows(event: KeyboardEvent<HTMLElement>, selector: string): void {
  const step = steps[event.key];
  if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const place = items.findIndex((item) => item === event.target);
  items.at((place + step) % items.length)?.focus();
}
