import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Store from 'electron-store';
import { z } from 'zod';
import { preferences, type Preferences } from '#shared/ipc/state.ts';
import { parseJson, setAside } from './files.ts';

/** Every field is optional, so that a file from before a setting existed still opens. */
const stored = z.object({
  preferences: preferences.partial().optional(),
  /** A hosted marketplace's address. Without one, the terminal runs its practice market. */
  server: z.string().optional(),
});

export interface Settings {
  readonly preferences: Preferences;
  readonly server: string | undefined;
  /** Where a damaged file was moved. */
  readonly setAsideAs: string | undefined;
  savePreferences(chosen: Preferences): void;
}

export function openSettings(home: string, defaults: Preferences): Settings {
  const file = path.join(home, 'settings.json');
  const found = existsSync(file) ? parseJson(stored, readFileSync(file)) : {};
  const setAsideAs = found ? undefined : setAside(file);
  const store = new Store<z.output<typeof stored>>({ cwd: home, name: 'settings' });
  return {
    preferences: { ...defaults, ...found?.preferences },
    server: found?.server,
    setAsideAs,
    savePreferences: (chosen) => store.set('preferences', chosen),
  };
}
