import { EndorsedIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { CertificateButton } from './certificate-button.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: '/verify-certificate',
    guard: 'public',
    title: textOf(texts, 'title'),
    menus: { rail: 75 },
    icon: EndorsedIcon,
    load: async () => (await import('./verify-page.tsx')).VerifyPage,
  },
];
