import { IdNumberIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const staffPages: OfficePage[] = [
  {
    path: '/staff',
    title: texts.title,
    reads: 'staff list',
    load: async () => (await import('./staff-page.tsx')).StaffPage,
    menu: { section: 'house', rank: 20, icon: IdNumberIcon },
  },
];
