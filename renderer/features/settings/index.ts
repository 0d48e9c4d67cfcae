import { CogIcon } from '@blueprintjs/icons';
import type { Page } from '#renderer/lib/feature.ts';
import { SETTINGS_PATH } from '#renderer/lib/paths.ts';
import { menuCommands } from '#shared/ipc/desktop.ts';

export { MarketplaceForm } from './marketplace-form.tsx';
export { texts } from './texts.ts';

export const pages: readonly Page[] = [
  {
    path: SETTINGS_PATH,
    guard: 'public',
    title: menuCommands.settings.title,
    menus: { rail: 900, account: 900 },
    icon: CogIcon,
    load: async () => (await import('./settings-page.tsx')).SettingsPage,
  },
];
