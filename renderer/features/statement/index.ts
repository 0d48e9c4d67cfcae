import { textOf, type Page } from '#renderer/lib/feature.ts';
import { HISTORY_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/statement',
    guard: 'member',
    title: textOf(texts, 'title'),
    section: { path: HISTORY_PATH, rank: 10 },
    load: async () => (await import('./statement-page.tsx')).StatementPage,
  },
];
