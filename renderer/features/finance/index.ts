import { CreditCardIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { FINANCE_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: FINANCE_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 40, account: 30 },
    top: true,
    icon: CreditCardIcon,
    load: async () => (await import('./finance-page.tsx')).FinancePage,
  },
];
