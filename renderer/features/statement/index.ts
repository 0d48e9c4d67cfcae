import { ManualIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/statement',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 65 },
    icon: ManualIcon,
    load: async () => (await import('./statement-page.tsx')).StatementPage,
  },
];
