import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { texts };
export { PhoneOffer } from './phone-offer.tsx';
export { QuickSignUp } from './quick-sign-up.tsx';

export const pages: readonly Page[] = [
  {
    path: '/register',
    guard: 'guest',
    title: textOf(texts, 'title'),
    load: async () => (await import('./registration-page.tsx')).RegistrationPage,
  },
  {
    path: '/verify-email',
    unlisted: true,
    guard: 'signedIn',
    title: textOf(texts, 'verifyTitle'),
    load: async () => (await import('./verify-email-page.tsx')).VerifyEmailPage,
  },
];
