import { textOf, type Page } from '#renderer/lib/feature.ts';
import { HISTORY_PATH, REGISTER_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: REGISTER_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    section: { path: HISTORY_PATH, rank: 15 },
    load: async () => (await import('./register-page.tsx')).RegisterPage,
  },
];
