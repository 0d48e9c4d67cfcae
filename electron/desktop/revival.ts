import { app, dialog, type BrowserWindow } from 'electron';
import { attempt } from '../background.ts';
import { Crashes } from '../crashes.ts';
import { log } from '../log.ts';
import type { Terminal } from '../terminal.ts';
import { texts } from '../texts.ts';
import { saveLogs } from './bug-report.ts';
import { START_URL } from './lockdown.ts';

/** Reloads a page that has crashed. One that keeps crashing waits for the member, then starts from the first page. */
export function reviveAfterCrashes(
  window: BrowserWindow,
  terminal: Terminal,
  firstPage = (): string => START_URL,
): void {
  const { state, membership } = terminal;
  const { webContents } = window;
  const takeOver = (): void => membership.account?.takeOverFromPage(webContents.id);
  const crashes = new Crashes();

  async function askWhatToDo(): Promise<void> {
    const { language } = state.own.preferences;
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: texts.pageKeepsStopping[language],
      buttons: [texts.tryAgain, texts.saveLogs, texts.quit].map((text) => text[language]),
      cancelId: 2,
    });
    if (response === 0) return window.loadURL(firstPage());
    if (response === 2) return app.quit();
    await saveLogs(terminal);
    return askWhatToDo();
  }

  function revive(): void {
    if (window.isDestroyed()) return;
    if (crashes.looping) return void attempt('Asking about the page', askWhatToDo());
    state.warnOnce(texts.pageRestarted);
    if (webContents.getURL()) webContents.reload();
    else void attempt('Loading the window', window.loadURL(firstPage()));
  }

  // A page that reloads itself forgets its flows as surely as one that crashes.
  webContents.on('did-navigate', takeOver);
  webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    log.error(`The page stopped: ${reason}, code ${exitCode}`);
    takeOver();
    crashes.record();
    // Navigating from within this event crashes Electron itself.
    setTimeout(revive);
  });
  // The page has been loading since before the terminal was open.
  if (webContents.isCrashed()) setTimeout(revive);
}
