import { textOf, type Page } from '#renderer/lib/feature.ts';
import { HOME_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const loadHomePage: Page['load'] = async () => (await import('./home-page.tsx')).HomePage;

export const pages: readonly Page[] = [
  {
    path: HOME_PATH,
    guard: 'public',
    title: textOf(texts, 'title'),
    menus: { main: 10 },
    load: loadHomePage,
  },
];
