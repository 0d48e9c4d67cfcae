import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { app, dialog, Menu, nativeTheme } from 'electron';
import { startSpareWorker } from './books/spare-worker.ts';
import type { Application } from './desktop/application.ts';
import { serveBridge } from './desktop/bridge.ts';
import { catchLinks } from './desktop/links.ts';
import { lockDown } from './desktop/lockdown.ts';
import { loadPage } from './desktop/page-load.ts';
import { declareScheme, serveScheme } from './desktop/scheme.ts';
import { bringForward, createWindow } from './desktop/window.ts';
import { log, logToFolder } from './log.ts';
import { savedTheme } from './storage/saved-theme.ts';

/** As in electron-builder.yml: Windows shows notifications only under the id of the installed shortcut. */
const APP_ID = 'cimaise.terminal';

const built = (file: string): string => path.join(import.meta.dirname, '..', file);

/** The window comes first, and the rest of the main process loads while its page does. */
async function start(): Promise<void> {
  const home = path.resolve(process.env.CIMAISE_HOME || app.getPath('userData'));
  mkdirSync(home, { recursive: true, mode: 0o700 });
  // The lock belongs to the data folder, so terminals with different homes run side by side.
  app.setPath('userData', home);
  app.setPath('sessionData', path.join(home, 'chromium'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  app.on('second-instance', bringForward);
  const followLinks = catchLinks();
  logToFolder(path.join(home, 'logs'));
  log.info(`Cimaise ${app.getVersion()} on Electron ${process.versions.electron}`);
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  declareScheme();
  // Electron would otherwise build its default menus.
  Menu.setApplicationMenu(null);
  startSpareWorker(built('electron/mirror-writer.js'));
  startSpareWorker(built('electron/mirror-reader.js'));
  await app.whenReady();

  const application = Promise.withResolvers<Application>();
  // Far quicker before there is a window to restyle.
  nativeTheme.themeSource = savedTheme(home);
  lockDown();
  serveScheme(built('renderer'), async (file) => (await application.promise).terminal.readMedia(file));
  const window = createWindow(built('electron/preload.cjs'));
  // The extra windows go with it, and come back at the next start.
  window.on('closed', () => app.quit());
  serveBridge(window, application.promise);
  const page = loadPage(window);
  await page.hasDocument;
  const { openApplication } = await import('./desktop/application.ts');
  await page.hasScript;
  application.resolve(openApplication(window, home, built));
  const { terminal, show } = await application.promise;
  // The calls that the page has made meanwhile are served first.
  await setImmediate();
  show();
  await page.ended;
  followLinks((link) => terminal.state.emit('navigate', link));
}

process.on('uncaughtException', (error) => log.error('Uncaught', error));
process.on('unhandledRejection', (error) => log.error('Unhandled', error));

let quitting = false;
app.on('before-quit', () => (quitting = true));

// Not awaited: Electron becomes ready only once this module has been evaluated.
start().catch((error: unknown) => {
  // Quitting takes the window away from under a start that is not finished.
  if (quitting) return;
  log.error('Could not start', error);
  dialog.showErrorBox(app.getName(), error instanceof Error ? error.message : String(error));
  app.exit(1);
});
