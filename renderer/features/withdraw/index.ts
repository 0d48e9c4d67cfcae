import { textOf, type Page } from '#renderer/lib/feature.ts';
import { FINANCE_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { FundingPanel } from './funding-panel.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: '/user/withdraw',
    guard: 'member',
    title: textOf(texts, 'title'),
    section: { path: FINANCE_PATH, rank: 10 },
    load: async () => (await import('./withdraw-page.tsx')).WithdrawPage,
  },
];
