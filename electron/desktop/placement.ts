import { nativeTheme, screen, type BrowserWindow } from 'electron';
import type { Placement } from '#shared/ipc/windows.ts';
import { log } from '../log.ts';
import { onScreen } from '../settings/bounds.ts';

/** The page's own, so that nothing flashes before it paints. */
const background = { dark: '#121110', light: '#f5f2ec' };

const SAVE_AFTER_MS = 500;

/** Puts the window where it was left, in the theme's colour, and tells `keep` where it goes. */
export function placeWindow(
  window: BrowserWindow,
  left: Placement | undefined,
  keep: (placement: Placement) => void,
): void {
  window.setBackgroundColor(nativeTheme.shouldUseDarkColors ? background.dark : background.light);
  if (left) {
    const areas = screen.getAllDisplays().map((display) => display.workArea);
    window.setBounds(onScreen(left.bounds, areas, screen.getPrimaryDisplay().workArea));
    if (left.maximized) window.maximize();
  }
  let saveTimer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(saveTimer);
    if (window.isDestroyed() || window.isMinimized()) return;
    try {
      keep({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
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
