import { z } from 'zod';
import { MAX_CERTIFICATES_ASKED } from '../books/terms.ts';
import { reference } from '../rules/fields.ts';
import type { Routes } from './route.ts';
import { wireInstant, wireLife } from './wire.ts';

const code = z.string().max(5000).describe('The text of the QR code: the statement and its signature');

export const certificateRoutes = {
  'certificate.issue': {
    method: 'POST',
    path: '/member/certificate',
    summary: 'The signed statement of a completed purchase or an accepted gift, frozen when first asked for',
    access: 'verified',
    input: z.object({ reference_id: reference }),
    data: z.object({ code }),
  },
  'certificate.issueMany': {
    method: 'POST',
    path: '/member/certificates',
    summary: 'The statements of several purchases, leaving out those that have none',
    access: 'verified',
    input: z.object({ reference_ids: z.array(reference).min(1).max(MAX_CERTIFICATES_ASKED) }),
    data: z.object({ certificates: z.array(z.object({ reference_id: z.string(), code })) }),
  },
  'certificate.status': {
    method: 'POST',
    path: '/certificates/status',
    summary: 'How many of a certificate’s parts its purchaser still holds',
    access: 'public',
    window: 'call',
    input: z.object({ code }),
    data: z.object({
      parts_held: z.int(),
      /** Given once the painting is sold, lost or refunded, with the instant at which its parts were retired. */
      life: wireLife,
      retired_at: wireInstant.optional(),
    }),
  },
} as const satisfies Routes;
