import { nativeTheme, screen, type BrowserWindow } from 'electron';
import { log } from '../log.ts';
import { onScreen } from '../settings/bounds.ts';
import type { Settings } from '../storage/settings.ts';

/** The page's own, so that nothing flashes before it paints. */
const background = { dark: '#121110', light: '#f5f2ec' };

const SAVE_AFTER_MS = 500;

function rememberPlacement(window: BrowserWindow, settings: Settings): void {
  if (settings.placement) {
    const areas = screen.getAllDisplays().map((display) => display.workArea);
    window.setBounds(onScreen(settings.placement.bounds, areas, screen.getPrimaryDisplay().workArea));
    if (settings.placement.maximized) window.maximize();
  }
  let saveTimer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(saveTimer);
    if (window.isDestroyed() || window.isMinimized()) return;
    try {
      settings.savePlacement({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
    } catch (error) {
      log.error('Saving the window’s place failed', error);
    }
  }
  function saveSoon(): void {
    clearTimeout(saveTimer);
    saveTimer = setTimeout(save, SAVE_AFTER_MS);
  }
  window.on('move', saveSoon).on('resize', saveSoon).on('maximize', saveSoon).on('unmaximize', saveSoon);
  window.on('close', save);
}

/** Shows the window where it was left, in the theme's colour. */
export function showWindow(window: BrowserWindow, settings: Settings): void {
  window.setBackgroundColor(nativeTheme.shouldUseDarkColors ? background.dark : background.light);
  rememberPlacement(window, settings);
  window.show();
}
