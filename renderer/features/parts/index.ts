import { GridViewIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/parts',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 15 },
    icon: GridViewIcon,
    load: async () => (await import('./parts-page.tsx')).PartsPage,
  },
];
