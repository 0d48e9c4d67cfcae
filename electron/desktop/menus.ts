import { isDeepStrictEqual } from 'node:util';
import { app, Menu } from 'electron';
import { attempt } from '../background.ts';
import { menuTemplate, type MenuActions, type MenuState } from '../settings/menu-template.ts';
import type { Terminal } from '../terminal.ts';
import { saveLogs } from './bug-report.ts';

/** Shows the native menus, and builds them again when what they say changes. */
export function showMenus(terminal: Terminal): void {
  const { state } = terminal;
  let shown: MenuState | undefined;
  const actions: MenuActions = {
    run(command) {
      // Not left to the window, which may be busy or showing a dialog.
      if (command === 'lock') return void attempt('Locking', terminal.lock.engage());
      // A click ticks a box by itself, even if the window then declines the command.
      const box = Menu.getApplicationMenu()?.getMenuItemById('privacy');
      if (box) box.checked = state.now.preferences.privacy;
      state.emit('command', { id: command });
    },
    saveLogs: () => void saveLogs(terminal),
    open: (path) => state.emit('command', { page: path }),
  };
  function update(): void {
    const { preferences, member } = state.now;
    const next = {
      language: preferences.language,
      privacy: preferences.privacy,
      signedIn: member !== null,
      mac: process.platform === 'darwin',
      packaged: app.isPackaged,
    };
    if (isDeepStrictEqual(next, shown)) return;
    shown = next;
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(next, actions)));
  }
  app.setAboutPanelOptions({ applicationName: app.getName(), applicationVersion: app.getVersion() });
  state.on('state', update);
  update();
}
