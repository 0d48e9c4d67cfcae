import { setTimeout as pause } from 'node:timers/promises';
import type { BrowserWindow } from 'electron';
import { attempt } from '../background.ts';
import { START_URL } from './lockdown.ts';

/**
 * Moments at which the page has work of its own. Its files pass through the main process's thread, so long work
 * done at any other time would hold it up. None rejects.
 */
export interface PageLoad {
  readonly hasDocument: Promise<unknown>;
  readonly hasScript: Promise<unknown>;
  readonly ended: Promise<void>;
}

export function loadPage(window: BrowserWindow): PageLoad {
  const { webRequest } = window.webContents.session;
  const [document, script] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  webRequest.onCompleted(({ resourceType, url }) => {
    if (resourceType === 'mainFrame') document.resolve();
    if (resourceType === 'script' && url.includes('/shell-')) script.resolve();
  });
  const ended = attempt('Loading the window', window.loadURL(START_URL));
  const hasScript = Promise.race([script.promise, ended]).then(() => webRequest.onCompleted(null));
  // The pause lets the messages that follow a delivery leave this process.
  return { hasDocument: Promise.race([document.promise, ended]).then(() => pause()), hasScript, ended };
}
