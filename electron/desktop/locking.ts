import { app, powerMonitor, type BrowserWindow, type WebContents } from 'electron';
import { SECOND_MS } from '#shared/time.ts';
import type { Terminal } from '../terminal.ts';

const ASK_EVERY_MS = 3 * SECOND_MS;

/** Tells the lock what the system and the member do, and empties Back and Forward when a member leaves. */
export function watchForAbsence(window: BrowserWindow, { lock, state }: Terminal): void {
  const { webContents } = window;
  powerMonitor.on('lock-screen', () => lock.engageByItself());
  powerMonitor.on('suspend', () => lock.engageByItself());
  // Linux sends no event when its screen locks.
  if (process.platform === 'linux') {
    setInterval(() => {
      if (powerMonitor.getSystemIdleState(1) === 'locked') lock.engageByItself();
    }, ASK_EVERY_MS).unref();
  }

  const watchInput = (contents: WebContents): void => {
    contents.on('input-event', () => lock.noteActivity());
  };
  watchInput(webContents);
  app.on('web-contents-created', (_event, contents) => watchInput(contents));

  let shown = state.now.lifetime;
  state.on('state', ({ lifetime }) => {
    if (lifetime !== shown && !webContents.isDestroyed()) webContents.navigationHistory.clear();
    shown = lifetime;
  });
}
