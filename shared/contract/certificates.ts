import { z } from 'zod';
import type { Routes } from './route.ts';

const code = z.string().max(5000).describe('The text of the QR code: the statement and its signature');

export const certificateRoutes = {
  'certificate.issue': {
    method: 'POST',
    path: '/member/certificate',
    summary: 'The signed statement of a completed purchase, frozen when first asked for',
    access: 'verified',
    input: z.object({ reference_id: z.string().trim().min(1).max(100) }),
    data: z.object({ code }),
  },
  'certificate.status': {
    method: 'POST',
    path: '/certificates/status',
    summary: 'How many of a certificate’s parts its purchaser still holds',
    access: 'public',
    window: 'call',
    input: z.object({ code }),
    data: z.object({ parts_held: z.int() }),
  },
} as const satisfies Routes;
