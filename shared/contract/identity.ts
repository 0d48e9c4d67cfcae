import { z } from 'zod';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { wireInstant, wireMoney, wireText } from './wire.ts';

const checkState = z.enum(['OPEN', 'PROCESSING', 'VERIFIED', 'FAILED', 'CANCELLED', 'REVOKED']);
export type CheckState = z.output<typeof checkState>;

const practiceOutcome = z.enum(['pass', 'stall', 'fail', 'cancel']);
export type PracticeOutcome = z.output<typeof practiceOutcome>;

const identityStatus = z.object({
  verified: z.boolean(),
  /** Purchases and withdrawals are refused until the member is verified. */
  blocked: z.boolean(),
  /** Null if the marketplace checks nobody. */
  threshold: wireMoney.nullable(),
  /** Over twelve months: bank transfers received, and purchases by card or PayPal. */
  moved_in: wireMoney,
  /** Over twelve months: withdrawals. */
  moved_out: wireMoney,
  /** For a member who joined before identity was checked: the threshold applies from then. */
  due_at: wireInstant.nullable(),
  /** Whether a check can be made without meeting the staff. */
  online: z.boolean(),
  /** The latest check. `reason` says why it failed. */
  check: z.object({ state: growing(checkState), reason: wireText.nullable() }).nullable(),
});
export type IdentityStatus = z.output<typeof identityStatus>;

export const identityRoutes = {
  'identity.status': {
    method: 'GET',
    path: '/member/identity',
    summary: 'Whether the member is verified, and how near they are to needing it',
    access: 'verified',
    window: 'read',
    input: nothing,
    data: identityStatus,
  },
  'identity.start': {
    method: 'POST',
    path: '/member/identity/check',
    summary: 'Start or resume an identity check: `url` is its single-use page, or null if none is needed',
    access: 'verified',
    input: nothing,
    data: z.object({ url: z.url({ protocol: /^https$/ }).nullable() }),
  },
  'identity.simulate': {
    method: 'POST',
    path: '/practice/identity',
    summary: 'Make a simulated identity check, with the outcome chosen',
    access: 'verified',
    practice: true,
    window: 'call',
    input: z.object({ outcome: practiceOutcome }),
    data: identityStatus,
  },
} as const satisfies Routes;
