import { ExchangeIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const ratePages: OfficePage[] = [
  {
    path: '/rates',
    title: texts.title,
    reads: 'rates show',
    load: async () => (await import('./rates-page.tsx')).RatesPage,
    menu: { section: 'market', rank: 40, icon: ExchangeIcon },
  },
];
