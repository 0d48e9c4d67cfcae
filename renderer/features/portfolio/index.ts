import { BriefcaseIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { PARTS_PATH, PORTFOLIO_PATH } from '#renderer/lib/paths.ts';
import { PortfolioPage } from './portfolio-page.tsx';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: PORTFOLIO_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 10, account: 20 },
    top: true,
    icon: BriefcaseIcon,
    // Part of the first script, so that a launch on it waits for no other.
    load: () => Promise.resolve(PortfolioPage),
  },
  {
    path: PARTS_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    top: true,
    unlisted: true,
    load: () => Promise.resolve(PortfolioPage),
  },
];
