import { textOf, type Page } from '#renderer/lib/feature.ts';
import { FINANCE_PATH, GIFTS_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: GIFTS_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    section: { path: FINANCE_PATH, rank: 30 },
    load: async () => (await import('./gifts-page.tsx')).GiftsPage,
  },
];
