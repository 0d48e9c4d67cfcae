import { EndorsedIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const registerPages: OfficePage[] = [
  {
    path: '/register',
    title: texts.title,
    reads: 'register show',
    load: async () => (await import('./register-page.tsx')).RegisterPage,
    menu: { section: 'house', rank: 45, icon: EndorsedIcon },
  },
];
