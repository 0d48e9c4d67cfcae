import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };
export { LogOutDialog } from './log-out.tsx';
export { SampleButton } from './sample-button.tsx';

export const pages: readonly Page[] = [
  {
    path: '/connexion',
    unlisted: true,
    guard: 'guest',
    title: textOf(texts, 'connexion'),
    load: async () => (await import('./connexion-page.tsx')).ConnexionPage,
  },
  {
    path: '/login',
    guard: 'guest',
    title: textOf(texts, 'logIn'),
    load: async () => (await import('./login-page.tsx')).LoginPage,
  },
];
