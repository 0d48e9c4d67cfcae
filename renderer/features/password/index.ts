import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: '/forgot',
    guard: 'guest',
    title: textOf(texts, 'forgotTitle'),
    load: async () => (await import('./forgot-page.tsx')).ForgotPage,
  },
  {
    path: '/email-confirm',
    unlisted: true,
    guard: 'guest',
    title: textOf(texts, 'sentTitle'),
    load: async () => (await import('./link-sent.tsx')).EmailConfirmPage,
  },
  {
    path: '/reset-password/:token',
    guard: 'public',
    title: textOf(texts, 'resetTitle'),
    load: async () => (await import('./reset-page.tsx')).ResetPage,
  },
  {
    path: '/change-password',
    guard: 'public',
    title: textOf(texts, 'changeTitle'),
    load: async () => (await import('./change-page.tsx')).ChangePage,
  },
];
