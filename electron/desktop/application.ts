import path from 'node:path';
import { app, clipboard, nativeTheme, powerMonitor, session, shell, type BrowserWindow } from 'electron';
import type { TerminalState } from '#shared/ipc/state.ts';
import { attempt } from '../background.ts';
import { firstPreferences } from '../first-preferences.ts';
import { createGate, type Gate } from '../ipc/gate.ts';
import { systemNetwork } from '../marketplace/network.ts';
import { heldUntil, hostedVenue } from '../marketplace/venue.ts';
import { systemKeychain } from '../storage/keychain.ts';
import { openSettings } from '../storage/settings.ts';
import { openTerminal, type Terminal } from '../terminal.ts';
import { defaultServer } from './distribution.ts';
import { followExtraWindows } from './extra-windows.ts';
import { restart } from './installation.ts';
import { watchForAbsence } from './locking.ts';
import { showMenus } from './menus.ts';
import { showNotification } from './notifications.ts';
import { showPaymentPage } from './payment-window.ts';
import { placeWindow } from './placement.ts';
import { practiceVenue } from './practice-venue.ts';
import { reviveAfterCrashes } from './revival.ts';
import { updateSource } from './update-source.ts';
import { askForFile, askWhereToSave, windowInUse } from './window.ts';

/** The marketplace is looked for, or started, after the window's first paint, or after this long without one. */
const LONGEST_PAINT_MS = 3000;

export interface Application {
  readonly terminal: Terminal;
  readonly gate: Gate;
  /** Shows the window with its menus, where it was left. */
  readonly show: () => void;
}

function followTheme({ preferences: { theme } }: TerminalState): void {
  if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
}

function closeBeforeQuitting(terminal: Terminal): void {
  let closing: Promise<void> | undefined;
  app.on('will-quit', (event) => {
    event.preventDefault();
    closing ??= attempt('Closing', terminal.close()).then(() => app.exit());
  });
}

/** Opens the terminal on this desktop, behind a window that is loading. */
export async function openApplication(
  window: BrowserWindow,
  home: string,
  built: (file: string) => string,
): Promise<Application> {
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
  const reach = systemNetwork((origin) => session.defaultSession.resolveProxy(origin));
  const terminal: Terminal = await openTerminal({
    home,
    settings,
    serverOverride,
    restart,
    updateSource: updateSource(),
    version: app.getVersion(),
    keychain: systemKeychain,
    reach,
    venue: heldUntil(
      painted.promise,
      address
        ? hostedVenue(address, reach)
        : practiceVenue(built('server/practice.js'), path.join(home, 'practice')),
    ),
    painted: painted.resolve,
    workerFile: (name) => built(`electron/${name}.js`),
    verifierFile: built('server/verifier.html'),
    region: () => app.getLocaleCountryCode().toUpperCase(),
    copy: (text) => clipboard.writeText(text),
    notify: showNotification,
    openExternal: (url) => shell.openExternal(url),
    showPaymentPage: (url, close) => showPaymentPage(windowInUse(window), url, close),
    askForFile: (kind, extensions) => askForFile(windowInUse(window), kind, extensions),
    askWhereToSave: (fileName) => askWhereToSave(windowInUse(window), fileName),
    openFile: async (file) => (await shell.openPath(file)) === '',
  });
  closeBeforeQuitting(terminal);
  powerMonitor.on('resume', () => terminal.live.wake());
  watchForAbsence(window, terminal);

  followTheme(terminal.state.now);
  terminal.state.on('state', followTheme);
  reviveAfterCrashes(window, terminal);
  void attempt(
    'Opening the extra windows',
    painted.promise.then(() => followExtraWindows(window, terminal, built('electron/preload.cjs'))),
  );
  void attempt(
    'Watching the register',
    painted.promise.then(async () => (await import('../register/watch.ts')).watchRegister(terminal)),
  );
  function show(): void {
    showMenus(terminal);
    placeWindow(window, settings.placement, (placement) => settings.savePlacement(placement));
    window.show();
  }
  return { terminal, gate: createGate(terminal), show };
}
