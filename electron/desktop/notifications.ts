import { app, Notification } from 'electron';
import type { Text } from '#shared/text.ts';
import type { NativeNotice } from '../alerts/alerts.ts';
import { log } from '../log.ts';
import { texts } from '../texts.ts';
import { bringForward, ownWindows } from './window.ts';

const MAX_KEPT = 50;

/** A notification that has been garbage collected no longer reports its click, or its failure. */
let shown: Notification[] = [];

/** Bounces the icon in the Dock, or flashes it in the taskbar, unless the member is in Cimaise already. */
function askForAttention(): void {
  const windows = ownWindows();
  const [main] = windows;
  if (!main || windows.some((window) => window.isFocused())) return;
  if (app.dock) return void app.dock.bounce('informational');
  main.flashFrame(true);
  main.once('focus', () => main.flashFrame(false));
}

export function showNotification({ title, body, onClick, onFailure }: NativeNotice): void {
  function fail(why: Text): void {
    onFailure(why);
    askForAttention();
  }
  if (!Notification.isSupported()) return fail(texts.notificationsAbsent);
  // Linux's notification servers read the body as markup.
  const text = process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;
  const notification = new Notification({ title, body: text });
  notification.on('click', () => {
    bringForward();
    onClick();
  });
  notification.on('failed', (_event, error) => {
    log.warn('The system refused a notification', error);
    fail(process.platform === 'darwin' ? texts.notificationRefusedByMac : texts.notificationRefused);
  });
  shown = [...shown, notification].slice(-MAX_KEPT);
  notification.show();
}
