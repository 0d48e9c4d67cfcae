import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { failure } from '#shared/failures/failure.ts';
import type { TerminalEvents } from '#shared/ipc/bridge.ts';
import { callingPage } from '../ipc/caller.ts';
import { channels } from '../ipc/channels.ts';
import type { Application } from './application.ts';
import { isOwnPage } from './lockdown.ts';
import { bringForward, ownWindows, windowInUse } from './window.ts';

function isTrusted({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  const own = ownWindows().some(({ webContents }) => webContents === sender);
  return own && senderFrame?.parent === null && isOwnPage(senderFrame.url);
}

function send(window: BrowserWindow, name: keyof TerminalEvents, value: unknown): void {
  if (ownWindows().includes(window)) window.webContents.send(channels.event, name, value);
}

/** Connects the gate to the top frame of the terminal's own windows. Any other sender is refused, and early calls wait. */
export function serveBridge(main: BrowserWindow, opening: Promise<Application>): void {
  for (const method of ['run', 'api'] as const) {
    ipcMain.handle(channels[method], async (event, name: unknown, input: unknown, key: unknown) =>
      isTrusted(event)
        ? callingPage.run(event.sender.id, async () => (await opening).gate[method](name, input, key))
        : { ok: false, failure: failure('forbidden') },
    );
  }
  function forwardEvents({ terminal: { state } }: Application): void {
    for (const name of ['state', 'books', 'live'] as const) {
      state.on(name, (value: unknown) => {
        for (const window of ownWindows()) send(window, name, value);
      });
    }
    state.on('navigate', (path) => send(main, 'navigate', path));
    state.on('command', (command) => {
      if ('id' in command) return send(windowInUse(main), 'command', command);
      bringForward();
      send(main, 'command', command);
    });
  }
  // A failure to open is reported by whoever opens.
  opening.then(forwardEvents, () => undefined);
}
