import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };
export { AuthLayout } from './auth-layout.tsx';

export const pages: readonly Page[] = [
  {
    path: '/login',
    guard: 'guest',
    title: textOf(texts, 'logIn'),
    load: async () => (await import('./login-page.tsx')).LoginPage,
  },
];
