import { z } from 'zod';
import type { Withdrawal } from '../contract/withdrawals.ts';
import type { Money } from '../money/money.ts';
import { operation } from './operation.ts';

export interface WithdrawalRow {
  readonly reference_id: string;
  readonly amount: Money;
  readonly state: Withdrawal['state'];
  readonly requested_at: number;
  /** When it reached its present state. */
  readonly changed_at: number;
  /** The masked IBAN or, once rejected, the reason. */
  readonly note: string | null;
}

export const withdrawalOperations = {
  /** From the mirror, last changed first: those in progress, or those `decided` either way. */
  'books.withdrawals': operation(
    z.object({ decided: z.boolean(), offset: z.int().min(0), limit: z.int().min(1).max(500) }),
  ).returns<{ readonly total: number; readonly rows: readonly WithdrawalRow[] }>(),
};
