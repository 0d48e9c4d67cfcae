import { ShopIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/primary-market',
    guard: 'public',
    title: textOf(texts, 'primary'),
    menus: { main: 40 },
    load: async () => (await import('./primary-market-page.tsx')).PrimaryMarketPage,
  },
  {
    path: '/user/market',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 20 },
    icon: ShopIcon,
    load: async () => (await import('./member-market-page.tsx')).MemberMarketPage,
  },
];
