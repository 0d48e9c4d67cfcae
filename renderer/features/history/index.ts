import { HistoryIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { HISTORY_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: HISTORY_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 60, account: 40 },
    top: true,
    icon: HistoryIcon,
    load: async () => (await import('./history-page.tsx')).HistoryPage,
  },
];
