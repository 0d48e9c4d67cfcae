import { z } from 'zod';
import { iban } from '../rules/bank.ts';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { codeSent, phoneCodeMessage } from './accounts.ts';
import { growing } from './growth.ts';
import { nothing, type Routes } from './route.ts';
import { listFields, paging, wireAmount, wireCurrency, wireInstant, wireMoney } from './wire.ts';

export const withdrawalState = z.enum(['PENDING', 'APPROVED', 'REJECTED']);
export type WithdrawalState = z.output<typeof withdrawalState>;

const withdrawalOrder = z.object({
  payment_method: field.requiredText.toLowerCase().default('bank'),
  /** The IBAN of the member's bank record. */
  account: z.string(rule('blank')).trim().min(1, rule('blank')).pipe(iban),
  /** Zero and less get through, to be told the minimum like any other amount that is too small. */
  amount: z.union([wireAmount, z.int().max(0)], rule('positiveAmount')),
});
export type WithdrawalOrder = z.output<typeof withdrawalOrder>;

const withdrawal = z.object({
  _id: z.string(),
  reference_id: z.string(),
  amount: wireMoney,
  /** Masked. */
  account: z.string(),
  state: growing(withdrawalState),
  /** When it was requested. */
  t: wireInstant,
  decided_at: wireInstant.nullable(),
  /** Why it was rejected. */
  reason: z.string().nullable(),
});
export type Withdrawal = z.output<typeof withdrawal>;

const funding = z.object({
  account_owner: z.string(),
  iban: z.string(),
  bic: z.string().nullable(),
  /** The member's own, to quote on every transfer. It never changes. */
  transfer_reference: z.string(),
  curr: wireCurrency,
  /** On a practice market: no bank knows this account. */
  sample: z.boolean(),
});
export type Funding = z.output<typeof funding>;

export const withdrawalRoutes = {
  'withdrawal.request': {
    method: 'POST',
    path: '/member/withdrawal/store',
    summary: 'Check a withdrawal and send its SMS code; call it again for a new code',
    access: 'verified',
    window: 'call',
    input: withdrawalOrder,
    data: codeSent,
    message: phoneCodeMessage,
  },
  'withdrawal.verify': {
    method: 'POST',
    path: '/member/withdrawal/verify',
    summary: 'Check the code of the withdrawal last requested',
    access: 'verified',
    window: 'call',
    input: z.object({ code: field.code }),
    data: z.object({ expires_at: wireInstant }),
    message: { en: 'The code is correct.', fr: 'Le code est correct.' },
  },
  'withdrawal.confirm': {
    method: 'POST',
    path: '/member/withdrawal',
    summary: 'Confirm a verified withdrawal, and hold its money',
    access: 'verified',
    window: 'call',
    idempotent: true,
    input: withdrawalOrder,
    data: withdrawal,
    message: {
      en: 'Your withdrawal request has been registered.',
      fr: 'Votre demande de retrait a été enregistrée.',
    },
  },
  'withdrawal.list': {
    method: 'GET',
    path: '/member/withdrawal/:kind',
    summary: 'The member’s withdrawals in one state, newest first',
    access: 'verified',
    params: z.object({ kind: field.reference.pipe(withdrawalState) }),
    input: z.object(paging(3)),
    data: z.object({ withdrawals: z.array(withdrawal), ...listFields }),
  },
  'funding.details': {
    method: 'GET',
    path: '/member/funding',
    summary: 'Where to send a bank transfer to fund the wallet, or null if that is not offered',
    access: 'verified',
    // Not `read`: money must never be sent to details that the operator has since changed.
    window: 'call',
    input: nothing,
    data: funding.nullable(),
  },
} as const satisfies Routes;
