import { OverlayToaster, type Intent } from '@blueprintjs/core';
import { createRef, type ReactNode } from 'react';
import type { Text } from '#shared/text.ts';
import { failureOf } from './failures.ts';
import { terminalState } from './terminal.ts';

const toaster = createRef<OverlayToaster>();

export function Toasts(): ReactNode {
  return <OverlayToaster ref={toaster} position="bottom" maxToasts={3} className="toasts" />;
}

export function toast(text: Text | string, intent: Intent = 'success'): void {
  // Work that ends behind the lock must not speak over it.
  if (terminalState().lock) return;
  const message = typeof text === 'string' ? text : text[terminalState().preferences.language];
  // A success makes an earlier failure old news.
  for (const shown of toaster.current?.getToasts() ?? []) {
    if (intent === 'success' && shown.intent === 'danger') toaster.current?.dismiss(shown.key);
  }
  // Keyed by its words, so a repeat replaces the first rather than piling up.
  toaster.current?.show({ message, intent, isCloseButtonShown: false }, message);
}

export function clearToasts(): void {
  toaster.current?.clear();
}

export function toastFailure(error: unknown): void {
  toast(failureOf(error).error, 'danger');
}
