import { SendMessageIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const noticePages: OfficePage[] = [
  {
    path: '/notices',
    title: texts.title,
    reads: 'notices list',
    load: async () => (await import('./notices-page.tsx')).NoticesPage,
    menu: { section: 'market', rank: 18, icon: SendMessageIcon },
  },
];
