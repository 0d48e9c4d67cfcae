import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, clipboard, dialog, nativeTheme, powerMonitor, shell } from 'electron';
import { attempt } from './background.ts';
import { serveBridge } from './desktop/bridge.ts';
import { APP_ID, defaultServer } from './desktop/distribution.ts';
import { restart, updateSource } from './desktop/installation.ts';
import { catchLinks } from './desktop/links.ts';
import { lockDown, START_URL } from './desktop/lockdown.ts';
import { showMenus } from './desktop/menus.ts';
import { showNotification } from './desktop/notifications.ts';
import { showPaymentPage } from './desktop/payment-window.ts';
import { practiceVenue } from './desktop/practice-venue.ts';
import { reviveAfterCrashes } from './desktop/revival.ts';
import { declareScheme, serveScheme } from './desktop/scheme.ts';
import { reachAsSystemSays } from './desktop/system-proxy.ts';
import { askForFile, askWhereToSave, bringForward, createWindow } from './desktop/window.ts';
import { firstPreferences } from './first-preferences.ts';
import { log, logToFolder } from './log.ts';
import { heldUntil, hostedVenue } from './marketplace/venue.ts';
import { systemKeychain } from './storage/keychain.ts';
import { openSettings } from './storage/settings.ts';
import { openTerminal, type Terminal } from './terminal.ts';

/** The practice market starts after the window's first paint, or after this long without one. */
const LONGEST_PAINT_MS = 3000;

const built = (file: string): string => path.join(import.meta.dirname, '..', file);

function closeBeforeQuitting(terminal: Terminal): void {
  let closing: Promise<void> | undefined;
  app.on('will-quit', (event) => {
    event.preventDefault();
    closing ??= attempt('Closing', terminal.close()).then(() => app.exit());
  });
}

async function start(): Promise<void> {
  const home = path.resolve(process.env.CIMAISE_HOME || app.getPath('userData'));
  mkdirSync(home, { recursive: true, mode: 0o700 });
  // The lock belongs to the data folder, so terminals with different homes run side by side.
  app.setPath('userData', home);
  app.setPath('sessionData', path.join(home, 'chromium'));
  if (!app.requestSingleInstanceLock()) return app.quit();
  app.on('second-instance', bringForward);
  const followLinks = catchLinks();
  app.on('window-all-closed', () => app.quit());
  logToFolder(path.join(home, 'logs'));
  log.info(`Cimaise ${app.getVersion()} on Electron ${process.versions.electron}`);
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  declareScheme();
  await app.whenReady();

  const settings = openSettings(
    home,
    () =>
      firstPreferences({
        languages: [...app.getPreferredSystemLanguages(), app.getLocale()],
        region: app.getLocaleCountryCode(),
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      }),
    defaultServer(),
  );
  const painted = Promise.withResolvers<void>();
  setTimeout(painted.resolve, LONGEST_PAINT_MS);
  const serverOverride = process.env.CIMAISE_SERVER?.trim() || undefined;
  const address = serverOverride ?? settings.server?.trim();
  const terminal: Terminal = await openTerminal({
    home,
    settings,
    serverOverride,
    restart,
    updateSource: updateSource(),
    version: app.getVersion(),
    keychain: systemKeychain,
    reach: reachAsSystemSays,
    venue: address
      ? hostedVenue(address, reachAsSystemSays)
      : heldUntil(painted.promise, practiceVenue(built('server/practice.js'), path.join(home, 'practice'))),
    painted: painted.resolve,
    workerFile: (name) => built(`electron/${name}.js`),
    copy: (text) => clipboard.writeText(text),
    notify: showNotification,
    openExternal: (url) => shell.openExternal(url),
    showPaymentPage: (url, close) => showPaymentPage(window, url, close),
    askForFile: (kind, extensions) => askForFile(window, kind, extensions),
    askWhereToSave: (fileName) => askWhereToSave(window, fileName),
    openFile: async (file) => (await shell.openPath(file)) === '',
  });
  closeBeforeQuitting(terminal);
  powerMonitor.on('resume', () => terminal.live.wake());

  nativeTheme.themeSource = settings.preferences.theme;
  terminal.state.on('state', ({ preferences: { theme } }) => {
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
  });
  lockDown();
  serveScheme(built('renderer'), terminal.media);
  showMenus(terminal);
  const window = createWindow(built('electron/preload.cjs'), settings);
  serveBridge(window, terminal);
  reviveAfterCrashes(window, terminal);
  await attempt('Loading the window', window.loadURL(START_URL));
  followLinks((page) => terminal.state.emit('navigate', page));
}

process.on('uncaughtException', (error) => log.error('Uncaught', error));
process.on('unhandledRejection', (error) => log.error('Unhandled', error));

// Not awaited: Electron becomes ready only once this module has been evaluated.
start().catch((error: unknown) => {
  log.error('Could not start', error);
  dialog.showErrorBox(app.getName(), error instanceof Error ? error.message : String(error));
  app.exit(1);
});
