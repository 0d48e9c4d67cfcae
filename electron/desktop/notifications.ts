import { Notification } from 'electron';
import type { NativeNotice } from '../alerts/alerts.ts';
import { bringForward } from './window.ts';

const MAX_KEPT = 50;

/** A notification that has been garbage collected no longer reports its click. */
let shown: Notification[] = [];

export function showNotification({ title, body, onClick }: NativeNotice): void {
  if (!Notification.isSupported()) return;
  // Linux's notification servers read the body as markup.
  const text = process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;
  const notification = new Notification({ title, body: text });
  notification.on('click', () => {
    bringForward();
    onClick();
  });
  shown = [...shown, notification].slice(-MAX_KEPT);
  notification.show();
}
