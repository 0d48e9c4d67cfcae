import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { failure } from '#shared/failures/failure.ts';
import { channels } from '../ipc/channels.ts';
import type { Application } from './application.ts';
import { isOwnPage } from './lockdown.ts';

/** Connects the gate to one window's top frame. Any other sender is refused, and early calls wait. */
export function serveBridge(window: BrowserWindow, opening: Promise<Application>): void {
  const { webContents } = window;
  const trusted = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === webContents && senderFrame?.parent === null && isOwnPage(senderFrame.url);

  for (const method of ['run', 'api'] as const) {
    ipcMain.handle(channels[method], async (event, name: unknown, input: unknown, key: unknown) =>
      trusted(event)
        ? (await opening).gate[method](name, input, key)
        : { ok: false, failure: failure('forbidden') },
    );
  }
  function forwardEvents({ terminal }: Application): void {
    for (const name of ['state', 'books', 'live', 'navigate', 'command'] as const) {
      terminal.state.on(name, (value: unknown) => {
        if (!webContents.isDestroyed()) webContents.send(channels.event, name, value);
      });
    }
  }
  // A failure to open is reported by whoever opens.
  opening.then(forwardEvents, () => undefined);
}
