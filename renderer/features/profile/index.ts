import { EditIcon, UserIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/profile',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 90, account: 10 },
    icon: UserIcon,
    load: async () => (await import('./profile-page.tsx')).ProfilePage,
  },
  {
    path: '/user/edit',
    guard: 'member',
    title: textOf(texts, 'edit'),
    menus: { rail: 95, account: 90 },
    icon: EditIcon,
    parent: '/user/profile',
    load: async () => (await import('./edit-page.tsx')).EditPage,
  },
];
