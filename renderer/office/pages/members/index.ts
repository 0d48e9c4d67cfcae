import { PeopleIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const memberPages: OfficePage[] = [
  {
    path: '/members',
    title: texts.members,
    reads: 'member list',
    load: async () => (await import('./members-page.tsx')).MembersPage,
    menu: { section: 'market', rank: 20, icon: PeopleIcon },
  },
  {
    path: '/members/:email',
    title: texts.file,
    reads: 'member show',
    load: async () => (await import('./file-page.tsx')).FilePage,
    parent: '/members',
  },
];
