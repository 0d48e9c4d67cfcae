import { textOf, type Page } from '#renderer/lib/feature.ts';
import { FINANCE_PATH, HOLDS_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { HoldsLink } from './holds-link.tsx';
export { UnfinishedBanner } from './unfinished-banner.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: HOLDS_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    section: { path: FINANCE_PATH, rank: 20 },
    load: async () => (await import('./holds-page.tsx')).HoldsPage,
  },
];
