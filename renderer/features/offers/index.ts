import { textOf, type Page } from '#renderer/lib/feature.ts';
import { OFFERS_PATH, PORTFOLIO_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: OFFERS_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    parent: PORTFOLIO_PATH,
    load: async () => (await import('./offers-page.tsx')).OffersPage,
  },
];
