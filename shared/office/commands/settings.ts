import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { settingNames, settings, shownSetting, type SettingName } from '../settings.ts';

export type SettingValues = Readonly<Record<SettingName, string | null>>;

export interface SettingChange {
  readonly settings: SettingValues;
  readonly changed: { readonly name: SettingName; readonly from: string | null; readonly to: string | null };
}

const names = settingNames.join(', ');

const settingName = field.typedAs('text', (typed) => {
  const plain = typed.toLowerCase().replaceAll('_', '-').replace('license', 'licence');
  const name = settingNames.find((each) => each === plain);
  if (name) return name;
  throw new field.BadField(
    {
      en: 'there is no setting {typed}. The settings are {names}.',
      fr: '{typed} n’existe pas. Les réglages sont {names}.',
    },
    { typed, names },
  );
});

export const settingCommands = {
  'settings show': reading<{ settings: SettingValues }>()({
    title: { en: 'Settings', fr: 'Réglages' },
    summary: { en: 'Show every setting.', fr: 'Afficher tous les réglages.' },
    roles: openTo.allStaff,
    fields: {},
  }),

  'settings set': changing<SettingChange>()({
    title: { en: 'Change a setting', fr: 'Modifier un réglage' },
    summary: {
      en: 'Change a setting; "" removes one that may be empty. Running servers follow at once.',
      fr: 'Modifier un réglage. Les serveurs en marche l’appliquent aussitôt.',
    },
    roles: openTo.administrators,
    fields: {
      name: settingName({
        positional: true,
        label: { en: 'Setting', fr: 'Réglage' },
        help: { en: names, fr: names },
      }),
      value: field.text({ positional: true, label: { en: 'New value', fr: 'Nouvelle valeur' } }),
    },
    terms: ({ changed }) => (settings[changed.name].guarded ? changed : null),
    says({ changed: { name, from, to } }, done, language) {
      const [before, after] = [from, to].map((value) => shownSetting(name, value, language));
      const label = settings[name].label[language];
      return language === 'fr'
        ? `${label}\u00a0: ${after}\n${done ? 'Auparavant' : 'Actuellement'}\u00a0: ${before}`
        : `${label}: ${after}\n${done ? 'Before' : 'At present'}: ${before}`;
    },
  }),
};
