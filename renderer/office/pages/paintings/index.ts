import { MediaIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const paintingPages: OfficePage[] = [
  {
    path: '/paintings',
    title: texts.title,
    reads: 'paintings list',
    load: async () => (await import('./paintings-page.tsx')).PaintingsPage,
    menu: { section: 'market', rank: 10, icon: MediaIcon },
  },
  {
    path: '/paintings/:symbol',
    title: texts.painting,
    reads: 'paintings show',
    load: async () => (await import('./painting-page.tsx')).PaintingPage,
    parent: '/paintings',
  },
];
