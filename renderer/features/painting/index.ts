import { textOf, type Page } from '#renderer/lib/feature.ts';
import { MEMBER_PAINTING_PATH, publicPaintingPath } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: publicPaintingPath(':id'),
    guard: 'public',
    title: textOf(texts, 'title'),
    parent: '/primary-market',
    load: async () => (await import('./painting-page.tsx')).PublicPaintingPage,
  },
  {
    path: MEMBER_PAINTING_PATH,
    unlisted: true,
    guard: 'member',
    title: textOf(texts, 'title'),
    parent: '/user/market',
    load: async () => (await import('./painting-page.tsx')).MemberPaintingPage,
  },
];
