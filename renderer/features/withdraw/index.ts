import { ExportIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { texts } from './texts.ts';

export { FundingPanel } from './funding-panel.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/withdraw',
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 50 },
    icon: ExportIcon,
    load: async () => (await import('./withdraw-page.tsx')).WithdrawPage,
  },
];
