import { CogIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const settingPages: OfficePage[] = [
  {
    path: '/settings',
    title: texts.title,
    reads: 'settings show',
    load: async () => (await import('./settings-page.tsx')).SettingsPage,
    menu: { section: 'house', rank: 10, icon: CogIcon },
  },
];
