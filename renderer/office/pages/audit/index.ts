import { ConfirmIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const auditPages: OfficePage[] = [
  {
    path: '/audit',
    title: texts.title,
    reads: 'audit',
    load: async () => (await import('./audit-page.tsx')).AuditPage,
    menu: { section: 'house', rank: 40, icon: ConfirmIcon },
  },
];
