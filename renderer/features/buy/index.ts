import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { BuyButton } from './buy-button.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: '/buy',
    unlisted: true,
    guard: 'member',
    title: textOf(texts, 'title'),
    parent: '/user/market',
    load: async () => (await import('./buy-page.tsx')).BuyPage,
  },
];
