import { BriefcaseIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { PARTS_PATH, PORTFOLIO_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

const load: Page['load'] = async () => (await import('./portfolio-page.tsx')).PortfolioPage;

export const pages: readonly Page[] = [
  {
    path: PORTFOLIO_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 10, account: 20 },
    top: true,
    icon: BriefcaseIcon,
    load,
  },
  {
    path: PARTS_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    top: true,
    unlisted: true,
    load,
  },
];
