import { app, autoUpdater, screen, type BrowserWindow } from 'electron';
import { extraWindow, type ExtraWindow } from '#shared/ipc/windows.ts';
import { attempt } from '../background.ts';
import { besideMain } from '../settings/bounds.ts';
import type { Terminal } from '../terminal.ts';
import { changeWindow, forgetWindow, savedWindows, windowsToShow } from '../windows/list.ts';
import { START_URL } from './lockdown.ts';
import { placeWindow } from './placement.ts';
import { reviveAfterCrashes } from './revival.ts';
import { createWindow } from './window.ts';

const SMALLEST_CHART = { minWidth: 640, minHeight: 400 };

/** Keeps one window open for each that the member has on show, from now on. */
export function followExtraWindows(main: BrowserWindow, terminal: Terminal, preload: string): void {
  const open = new Map<string, BrowserWindow>();
  let quitting = false;
  const noteQuit = (): void => void (quitting = true);
  app.on('before-quit', noteQuit);
  // On macOS, an update closes the windows before the app hears that it is quitting.
  autoUpdater.on('before-quit-for-update', noteQuit);

  function addressOf(id: string): string {
    return `${START_URL}?window=${id}#${savedWindows(terminal).find((each) => each.id === id)?.page}`;
  }

  function show({ id, page, placement }: ExtraWindow): void {
    const window = createWindow(preload, page.startsWith('/user/chart/') ? SMALLEST_CHART : {});
    const { webContents } = window;
    const pageId = webContents.id;
    const areas = screen.getAllDisplays().map((display) => display.workArea);
    const first = { bounds: besideMain(main.getBounds(), areas, open.size), maximized: false };
    open.set(id, window);
    placeWindow(window, placement ?? first, (place) => changeWindow(terminal, id, { placement: place }));
    reviveAfterCrashes(window, terminal, () => addressOf(id));
    webContents.on('did-navigate-in-page', (_event, url) => {
      const shown = extraWindow.shape.page.safeParse(new URL(url).hash.slice(1));
      if (shown.success) changeWindow(terminal, id, { page: shown.data });
    });
    window.on('closed', () => {
      // The lock has closed it, or the member's leaving, or the end of the program: it will come back.
      if (open.get(id) !== window || quitting) return;
      open.delete(id);
      forgetWindow(terminal, id);
      terminal.membership.account?.takeOverFromPage(pageId);
    });
    void attempt('Loading an extra window', window.loadURL(addressOf(id)));
    // One that comes back leaves the keyboard with the main window.
    if (placement) return window.showInactive();
    window.show();
    changeWindow(terminal, id, { placement: first });
  }

  function follow(): void {
    if (quitting || main.isDestroyed()) return;
    const wanted = windowsToShow(terminal);
    for (const [id, window] of open) {
      if (wanted.some((each) => each.id === id)) continue;
      const pageId = window.webContents.id;
      open.delete(id);
      // Not `close`, which a page could delay.
      window.destroy();
      terminal.membership.account?.takeOverFromPage(pageId);
    }
    for (const each of wanted) if (!open.has(each.id)) show(each);
  }

  terminal.state.on('state', follow);
  follow();
}
