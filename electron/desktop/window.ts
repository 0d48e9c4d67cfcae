import path from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import { log } from '../log.ts';
import { onScreen } from '../settings/bounds.ts';
import type { Settings } from '../storage/settings.ts';

/** The page's own, so that nothing flashes before it paints. */
const background = { dark: '#121110', light: '#f5f2ec' };

const SETTLED_AFTER_MS = 500;

function rememberPlacement(window: BrowserWindow, settings: Settings): void {
  if (settings.placement) {
    const areas = screen.getAllDisplays().map((display) => display.workArea);
    window.setBounds(onScreen(settings.placement.bounds, areas, screen.getPrimaryDisplay().workArea));
    if (settings.placement.maximized) window.maximize();
  }
  let settling: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(settling);
    if (window.isDestroyed() || window.isMinimized()) return;
    try {
      settings.savePlacement({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
    } catch (error) {
      log.error('Saving the window’s place failed', error);
    }
  }
  function saveSoon(): void {
    clearTimeout(settling);
    settling = setTimeout(save, SETTLED_AFTER_MS);
  }
  window.on('move', saveSoon).on('resize', saveSoon).on('maximize', saveSoon).on('unmaximize', saveSoon);
  window.on('close', save);
}

export function createWindow(preload: string, settings: Settings): BrowserWindow {
  const window = new BrowserWindow({
    title: app.getName(),
    width: 1280,
    height: 800,
    minWidth: 900,
    minHeight: 600,
    useContentSize: true,
    show: false,
    backgroundColor: nativeTheme.shouldUseDarkColors ? background.dark : background.light,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      // Compiled code is kept from the first launch on.
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  rememberPlacement(window, settings);
  window.show();
  return window;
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
  return canceled ? undefined : filePath;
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
