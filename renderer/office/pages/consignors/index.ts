import { BriefcaseIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const consignorPages: OfficePage[] = [
  {
    path: '/consignors',
    title: texts.title,
    reads: 'consignors list',
    load: async () => (await import('./consignors-page.tsx')).ConsignorsPage,
    menu: { section: 'money', rank: 50, icon: BriefcaseIcon },
  },
  {
    path: '/consignors/:code',
    title: texts.consignor,
    reads: 'consignors show',
    load: async () => (await import('./consignor-page.tsx')).ConsignorPage,
    parent: '/consignors',
  },
];
