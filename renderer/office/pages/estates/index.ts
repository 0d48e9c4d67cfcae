import { DiagramTreeIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const estatePages: OfficePage[] = [
  {
    path: '/estates',
    title: texts.title,
    reads: 'estates list',
    load: async () => (await import('./estates-page.tsx')).EstatesPage,
    menu: { section: 'market', rank: 26, icon: DiagramTreeIcon },
  },
];
