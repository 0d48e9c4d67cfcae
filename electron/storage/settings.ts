import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Store from 'electron-store';
import { z } from 'zod';
import { preferences, type Preferences } from '#shared/ipc/state.ts';
import { placement, type Placement } from '#shared/ipc/windows.ts';
import { parseJson, setAside } from './files.ts';
import { SETTINGS_NAME } from './saved-theme.ts';

/** Every field is optional, so that a file from before a setting existed still opens. */
const stored = z.object({
  preferences: preferences.partial().optional(),
  /** A hosted marketplace's address, or null for the practice market. Absent until the member chooses. */
  server: z.string().nullish(),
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

/** `defaults` may be a function, which is called only if the file lacks a preference. */
export function openSettings(
  home: string,
  defaults: Preferences | (() => Preferences),
  defaultServer?: string,
): Settings {
  const file = path.join(home, `${SETTINGS_NAME}.json`);
  const found = existsSync(file) ? parseJson(stored, readFileSync(file)) : {};
  const setAsideAs = found ? undefined : setAside(file);
  const store = new Store<z.output<typeof stored>>({ cwd: home, name: SETTINGS_NAME });
  let server = found?.server === undefined ? defaultServer : (found.server ?? undefined);
  return {
    preferences: preferences.safeParse(found?.preferences).data ?? {
      ...(typeof defaults === 'function' ? defaults() : defaults),
      ...found?.preferences,
    },
    get server() {
      return server;
    },
    placement: found?.window,
    setAsideAs,
    savePreferences: (chosen) => store.set('preferences', chosen),
    saveServer(address) {
      store.set('server', address ?? null);
      server = address;
    },
    savePlacement: (left) => store.set('window', left),
  };
}
