import { CreditCardIcon } from '@blueprintjs/icons';
import type { OfficePage } from '../../lib/page.ts';
import { texts } from './texts.ts';

export const paymentPages: OfficePage[] = [
  {
    path: '/payments',
    title: texts.title,
    reads: 'payments',
    load: async () => (await import('./payments-page.tsx')).PaymentsPage,
    menu: { section: 'money', rank: 60, icon: CreditCardIcon },
  },
];
