import { FolderOpenIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const dossierPages: OfficePage[] = [
  {
    path: '/dossiers',
    title: texts.title,
    reads: 'dossier due',
    load: async () => (await import('./due-page.tsx')).DuePage,
    menu: { section: 'market', rank: 12, icon: FolderOpenIcon },
  },
];
