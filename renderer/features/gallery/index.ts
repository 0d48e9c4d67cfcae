import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/gallery',
    guard: 'public',
    title: textOf(texts, 'title'),
    menus: { main: 60 },
    load: async () => (await import('./gallery-page.tsx')).GalleryPage,
  },
];
