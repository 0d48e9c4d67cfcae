import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { failure } from '#shared/failures/failure.ts';
import { channels } from '../ipc/channels.ts';
import { createGate } from '../ipc/gate.ts';
import type { Terminal } from '../terminal.ts';
import { isOwnPage } from './lockdown.ts';

/** Connects the gate to one window's top frame. Any other sender is refused. */
export function serveBridge(window: BrowserWindow, terminal: Terminal): void {
  const { webContents } = window;
  const gate = createGate(terminal);
  const trusted = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === webContents && senderFrame?.parent === null && isOwnPage(senderFrame.url);

  for (const method of ['run', 'api'] as const) {
    ipcMain.handle(channels[method], (event, name: unknown, input: unknown, key: unknown) =>
      trusted(event) ? gate[method](name, input, key) : { ok: false, failure: failure('forbidden') },
    );
  }
  for (const name of ['state', 'books', 'live', 'navigate', 'command'] as const) {
    terminal.state.on(name, (value: unknown) => {
      if (!webContents.isDestroyed()) webContents.send(channels.event, name, value);
    });
  }
}
