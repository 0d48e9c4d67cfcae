import path from 'node:path';
import { app, BrowserWindow, dialog, type BrowserWindowConstructorOptions } from 'electron';
import { callingPage } from '../ipc/caller.ts';
import { withExtension } from '../storage/files.ts';

const windows = new Set<BrowserWindow>();

/** Those that show the terminal's own page, the main one first. A card's window is not among them. */
export function ownWindows(): BrowserWindow[] {
  return [...windows].filter((window) => !window.isDestroyed() && !window.webContents.isDestroyed());
}

/** The one that made the call being served, or else the one that has the keyboard. */
export function windowInUse(main: BrowserWindow): BrowserWindow {
  const own = ownWindows();
  const caller = own.find(({ webContents }) => webContents.id === callingPage.getStore());
  return caller ?? own.find((window) => window.isFocused()) ?? main;
}

/** Hidden, until the settings say where it goes. */
export function createWindow(
  preload: string,
  smallest: Pick<BrowserWindowConstructorOptions, 'minWidth' | 'minHeight'> = {},
): BrowserWindow {
  const window = new BrowserWindow({
    title: app.getName(),
    width: 1280,
    height: 800,
    minWidth: 900,
    minHeight: 600,
    ...smallest,
    useContentSize: true,
    show: false,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      // Compiled code is kept from the first launch on.
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  windows.add(window);
  window.on('closed', () => windows.delete(window));
  return window;
}

/** Brings the main window to the front. */
export function bringForward(): void {
  const [window] = ownWindows();
  if (window?.isMinimized()) window.restore();
  window?.show();
  window?.focus();
}

export async function askWhereToSave(window: BrowserWindow, fileName: string): Promise<string | undefined> {
  const extension = path.extname(fileName).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(app.getPath('downloads'), fileName),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? undefined : withExtension(filePath, `.${extension}`);
}

export async function askForFile(
  window: BrowserWindow,
  kind: string,
  extensions: readonly string[],
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    filters: [{ name: kind, extensions: [...extensions] }],
  });
  return filePaths[0];
}
