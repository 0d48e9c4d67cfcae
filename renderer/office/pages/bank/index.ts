import { BankAccountIcon, ImportIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const bankPages: OfficePage[] = [
  {
    path: '/bank',
    title: texts.bank,
    reads: 'bank lines',
    load: async () => (await import('./bank-page.tsx')).BankPage,
    menu: { section: 'money', rank: 20, icon: BankAccountIcon },
  },
  {
    path: '/deposits',
    title: texts.deposits,
    reads: 'deposits list',
    load: async () => (await import('./deposits-page.tsx')).DepositsPage,
    menu: { section: 'money', rank: 30, icon: ImportIcon },
  },
];
