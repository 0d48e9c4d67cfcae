import { TakeActionIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const offerPages: OfficePage[] = [
  {
    path: '/offers',
    title: texts.title,
    reads: 'offers list',
    load: async () => (await import('./offers-page.tsx')).OffersPage,
    menu: { section: 'market', rank: 15, icon: TakeActionIcon },
  },
  {
    path: '/offers/:reference',
    title: texts.offer,
    reads: 'offers show',
    load: async () => (await import('./offer-page.tsx')).OfferPage,
    parent: '/offers',
  },
];
