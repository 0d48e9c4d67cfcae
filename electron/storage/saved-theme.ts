import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Preferences } from '#shared/ipc/state.ts';

export const SETTINGS_NAME = 'settings';
export const FIRST_THEME = 'dark';

/** A glance at the settings file, before the code that checks it is loaded. */
export function savedTheme(home: string): Preferences['theme'] {
  try {
    const text = readFileSync(path.join(home, `${SETTINGS_NAME}.json`), 'utf8');
    const { theme } = (JSON.parse(text) as { preferences: { theme: unknown } }).preferences;
    return theme === 'dark' || theme === 'light' || theme === 'system' ? theme : FIRST_THEME;
  } catch {
    return FIRST_THEME;
  }
}
