import { textOf, type Page } from '#renderer/lib/feature.ts';
import { artistPath } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/artists',
    guard: 'public',
    title: textOf(texts, 'title'),
    menus: { main: 30 },
    load: async () => (await import('./artists-page.tsx')).ArtistsPage,
  },
  {
    path: artistPath(':id'),
    guard: 'public',
    title: textOf(texts, 'artist'),
    parent: '/artists',
    load: async () => (await import('./artist-page.tsx')).ArtistPage,
  },
];
