import { z } from 'zod';
import { providerUrl } from '#shared/contract/social.ts';

export const paypalEnvironment = {
  PAYPAL_CLIENT_ID: z.string().trim().optional(),
  PAYPAL_CLIENT_SECRET: z.string().trim().optional(),
  PAYPAL_WEBHOOK_ID: z.string().trim().optional(),
  PAYPAL_API_URL: providerUrl.default('https://api-m.paypal.com'),
};

export const paypalGroup = ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID'] as const;
