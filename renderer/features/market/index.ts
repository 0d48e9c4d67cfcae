import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/primary-market',
    guard: 'public',
    title: textOf(texts, 'primary'),
    menus: { main: 40 },
    load: async () => (await import('./public-market-page.tsx')).PrimaryMarketPage,
  },
  {
    path: '/secondary-market',
    guard: 'public',
    title: textOf(texts, 'secondary'),
    menus: { main: 50 },
    load: async () => (await import('./public-market-page.tsx')).SecondaryMarketPage,
  },
];
