import { OperatorError } from '#server/platform/operator-error.ts';
import { readSettings, writeSettings, type Settings } from '#server/platform/settings.ts';
import type { settingCommands, SettingValues } from '#shared/office/commands/settings.ts';
import { BadField } from '#shared/office/fields.ts';
import { settingNames, type SettingName } from '#shared/office/settings.ts';
import type { Handlers } from './handler.ts';
import { settingValues } from './setting-values.ts';
import { table } from './table.ts';

function valuesOf(settings: Settings): SettingValues {
  return Object.fromEntries(
    settingNames.map((name) => [name, settingValues[name].show(settings)]),
  ) as SettingValues;
}

function changeOf(name: SettingName, typed: string): Partial<Settings> {
  try {
    return settingValues[name].read(typed);
  } catch (error) {
    throw error instanceof BadField ? new OperatorError(error.text, { field: 'value' }) : error;
  }
}

const print = ({ settings }: { settings: SettingValues }): string =>
  table(settingNames, { Setting: (name) => name, Value: (name) => settings[name] ?? '(not set)' }, '');

export const settingHandlers: Handlers<typeof settingCommands> = {
  'settings show': { run: async (context) => ({ settings: valuesOf(await readSettings(context)) }), print },

  'settings set': {
    run: (_context, { name, value }, { commit }) =>
      commit(async (tx) => {
        const from = settingValues[name].show(await readSettings(tx));
        await writeSettings(tx, changeOf(name, value));
        const settings = valuesOf(await readSettings(tx));
        return { settings, changed: { name, from, to: settings[name] } };
      }),
    print,
  },
};
