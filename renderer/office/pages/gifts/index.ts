import { GiftBoxIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const giftPages: OfficePage[] = [
  {
    path: '/gifts',
    title: texts.title,
    reads: 'gifts list',
    load: async () => (await import('./gifts-page.tsx')).GiftsPage,
    menu: { section: 'market', rank: 25, icon: GiftBoxIcon },
  },
];
