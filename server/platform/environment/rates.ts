import { z } from 'zod';
import { providerUrl } from '#shared/contract/social.ts';

export const ratesEnvironment = {
  ECB_RATES_URL: z
    .union([z.string().trim().toLowerCase().pipe(z.literal('off')), providerUrl], {
      error: 'must be an https address, or off',
    })
    .optional(),
};
