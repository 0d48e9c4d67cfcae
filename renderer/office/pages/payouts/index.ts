import { ExportIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const payoutPages: OfficePage[] = [
  {
    path: '/payouts',
    title: texts.title,
    reads: 'payouts list',
    load: async () => (await import('./payouts-page.tsx')).PayoutsPage,
    menu: { section: 'money', rank: 40, icon: ExportIcon },
  },
  {
    path: '/payouts/:batch',
    title: texts.batch,
    reads: 'withdrawals list',
    load: async () => (await import('./batch-page.tsx')).BatchPage,
    parent: '/payouts',
  },
];
