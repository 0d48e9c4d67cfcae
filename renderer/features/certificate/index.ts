import { textOf, type Page } from '#renderer/lib/feature.ts';
import { HISTORY_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { CertificateButton } from './certificate-button.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: '/verify-certificate',
    guard: 'public',
    title: textOf(texts, 'title'),
    section: { path: HISTORY_PATH, rank: 20 },
    load: async () => (await import('./verify-page.tsx')).VerifyPage,
  },
];
