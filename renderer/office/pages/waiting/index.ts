import { InboxIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const waitingPages: OfficePage[] = [
  {
    path: '/',
    title: texts.title,
    reads: 'waiting',
    load: async () => (await import('./waiting-page.tsx')).WaitingPage,
    menu: { section: 'today', rank: 10, icon: InboxIcon },
  },
];
