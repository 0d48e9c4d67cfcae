import { BriefcaseIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/portfolio',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 10, account: 20 },
    icon: BriefcaseIcon,
    load: async () => (await import('./portfolio-page.tsx')).PortfolioPage,
  },
];
