import { FlagIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const flagPages: OfficePage[] = [
  {
    path: '/flags',
    title: texts.title,
    reads: 'flags list',
    load: async () => (await import('./flags-page.tsx')).FlagsPage,
    menu: { section: 'market', rank: 30, icon: FlagIcon },
  },
];
