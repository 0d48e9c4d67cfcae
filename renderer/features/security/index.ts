import { ShieldIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { SETTINGS_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };
export { useSecondFactor } from './use-second-factor.tsx';

export const pages: readonly Page[] = [
  {
    path: '/user/security',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { account: 95 },
    section: { path: SETTINGS_PATH, rank: 20 },
    icon: ShieldIcon,
    load: async () => (await import('./security-page.tsx')).SecurityPage,
  },
];
