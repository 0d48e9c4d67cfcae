import { HistoryIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const logPages: OfficePage[] = [
  {
    path: '/log',
    title: texts.title,
    reads: 'log',
    load: async () => (await import('./log-page.tsx')).LogPage,
    menu: { section: 'house', rank: 30, icon: HistoryIcon },
  },
];
