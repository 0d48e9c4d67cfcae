import { HistoryIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/history',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 60, account: 40 },
    icon: HistoryIcon,
    load: async () => (await import('./history-page.tsx')).HistoryPage,
  },
];
