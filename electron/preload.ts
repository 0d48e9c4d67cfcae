import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '#shared/ipc/bridge.ts';
import { channels } from './ipc/channels.ts';

// The link that launched the terminal arrives before the page listens, so it is kept for the first listener.
const earlyLinks: unknown[] = [];
function keepLink(_event: unknown, sent: string, path: unknown): void {
  if (sent === 'navigate') earlyLinks.push(path);
}
ipcRenderer.on(channels.event, keepLink);

const bridge: Bridge = {
  run: (name, input) => ipcRenderer.invoke(channels.run, name, input),
  api: (name, input, key) => ipcRenderer.invoke(channels.api, name, input, key),
  on(name, listener) {
    // Electron's own event is withheld: it would hand the page `ipcRenderer`.
    const forward = (_event: unknown, sent: string, value: Parameters<typeof listener>[0]): void => {
      if (sent === name) listener(value);
    };
    ipcRenderer.on(channels.event, forward);
    if (name === 'navigate') {
      ipcRenderer.off(channels.event, keepLink);
      for (const path of earlyLinks.splice(0)) ipcRenderer.emit(channels.event, null, name, path);
    }
    return () => void ipcRenderer.off(channels.event, forward);
  },
};

// Any number of components may listen.
ipcRenderer.setMaxListeners(0);
contextBridge.exposeInMainWorld('cimaise', bridge);
