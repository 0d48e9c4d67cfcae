import { PercentageIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/returns',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 12 },
    top: true,
    icon: PercentageIcon,
    load: async () => (await import('./returns-page.tsx')).ReturnsPage,
  },
];
