import { randomUUID } from 'node:crypto';
import { Refusal } from '#shared/failures/failure.ts';
import { MAX_EXTRA_WINDOWS } from '#shared/ipc/windows.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { saveDesk } from '../settings/desk.ts';
import type { Terminal } from '../terminal.ts';
import { changeWindow, savedWindows } from './list.ts';

export function windowHandlers(terminal: Terminal): Handlers<'windows'> {
  const { state, membership } = terminal;
  return {
    'windows.open'(view) {
      membership.requireAccount();
      const windows = savedWindows(terminal);
      if (windows.length >= MAX_EXTRA_WINDOWS)
        throw new Refusal('too_many_windows', { most: MAX_EXTRA_WINDOWS });
      const { chart } = state.own.preferences;
      saveDesk(terminal, { windows: [...windows, { id: randomUUID(), chart, ...view }] });
      return null;
    },
    'windows.change'({ id, chart, screen }) {
      changeWindow(terminal, id, { ...(chart && { chart }), ...(screen && { screen }) });
      return null;
    },
    'windows.showInMain'(destination) {
      state.emit('command', destination);
      return null;
    },
  };
}
