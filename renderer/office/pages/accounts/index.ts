import { CalculatorIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const accountsPages: OfficePage[] = [
  {
    path: '/accounts',
    title: texts.title,
    reads: 'accounts',
    load: async () => (await import('./accounts-page.tsx')).AccountsPage,
    menu: { section: 'money', rank: 10, icon: CalculatorIcon },
  },
];
