import { ShopIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/market',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 20 },
    icon: ShopIcon,
    fullBleed: true,
    top: true,
    load: async () => (await import('./screener-page.tsx')).ScreenerPage,
  },
];
