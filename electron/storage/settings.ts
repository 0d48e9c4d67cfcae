import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Store from 'electron-store';
import { z } from 'zod';
import { preferences, type Preferences } from '#shared/ipc/state.ts';
import { placement, type Placement } from '../settings/bounds.ts';
import { parseJson, setAside } from './files.ts';

/** Every field is optional, so that a file from before a setting existed still opens. */
const stored = z.object({
  preferences: preferences.partial().optional(),
  /** A hosted marketplace's address. Without one, the terminal runs its practice market. */
  server: z.string().optional(),
  /** Not worth setting the file aside for. */
  window: placement.optional().catch(undefined),
});

export interface Settings {
  readonly preferences: Preferences;
  readonly server: string | undefined;
  readonly placement: Placement | undefined;
  /** Where a damaged file was moved. */
  readonly setAsideAs: string | undefined;
  savePreferences(chosen: Preferences): void;
  saveServer(address: string | undefined): void;
  savePlacement(left: Placement): void;
}

export function openSettings(home: string, defaults: Preferences): Settings {
  const file = path.join(home, 'settings.json');
  const found = existsSync(file) ? parseJson(stored, readFileSync(file)) : {};
  const setAsideAs = found ? undefined : setAside(file);
  const store = new Store<z.output<typeof stored>>({ cwd: home, name: 'settings' });
  let server = found?.server;
  return {
    preferences: { ...defaults, ...found?.preferences },
    get server() {
      return server;
    },
    placement: found?.window,
    setAsideAs,
    savePreferences: (chosen) => store.set('preferences', chosen),
    saveServer(address) {
      if (address === undefined) store.delete('server');
      else store.set('server', address);
      server = address;
    },
    savePlacement: (left) => store.set('window', left),
  };
}
