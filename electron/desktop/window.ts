import path from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import { withExtension } from '../storage/files.ts';

/** Hidden, until the settings say where it goes. */
export function createWindow(preload: string): BrowserWindow {
  return new BrowserWindow({
    title: app.getName(),
    width: 1280,
    height: 800,
    minWidth: 900,
    minHeight: 600,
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
}

export function bringForward(): void {
  const [window] = BrowserWindow.getAllWindows();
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
