import { z } from 'zod';
import { profile } from './accounts.ts';
import type { Routes } from './route.ts';

export const alertRoutes = {
  'alerts.setMail': {
    method: 'POST',
    path: '/user/notifications',
    summary: 'Choose whether fills, dividends and decided withdrawals are mailed',
    access: 'verified',
    window: 'call',
    input: z.object({ activity_mail: z.boolean() }),
    data: profile,
    message: { en: 'Your choice has been saved.', fr: 'Votre choix a été enregistré.' },
  },
} as const satisfies Routes;
