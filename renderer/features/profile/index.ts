import { UserIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { SETTINGS_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/profile',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { account: 10 },
    section: { path: SETTINGS_PATH, rank: 10 },
    icon: UserIcon,
    load: async () => (await import('./profile-page.tsx')).ProfilePage,
  },
  {
    // An older address of the profile.
    path: '/user/edit',
    guard: 'member',
    title: textOf(texts, 'title'),
    top: true,
    unlisted: true,
    load: async () => (await import('./profile-page.tsx')).ProfilePage,
  },
];
