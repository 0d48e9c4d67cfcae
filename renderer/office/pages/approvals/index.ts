import { EndorsedIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const approvalPages: OfficePage[] = [
  {
    path: '/approvals',
    title: texts.title,
    reads: 'approvals list',
    load: async () => (await import('./approvals-page.tsx')).ApprovalsPage,
    menu: { section: 'today', rank: 20, icon: EndorsedIcon },
  },
];
