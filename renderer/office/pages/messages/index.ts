import { EnvelopeIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const messagePages: OfficePage[] = [
  {
    path: '/messages',
    title: texts.title,
    reads: 'contact list',
    load: async () => (await import('./messages-page.tsx')).MessagesPage,
    menu: { section: 'today', rank: 30, icon: EnvelopeIcon },
  },
];
