import type { Generated, Selectable } from 'kysely';
import type { WithdrawalState } from '#shared/contract/withdrawals.ts';
import type { Currency } from '#shared/money/money.ts';
import type { BankFormat } from '#shared/office/commands/payouts.ts';

export interface WithdrawalTables {
  /** The withdrawal that a member last had a code sent for. It holds no money. */
  withdrawal_requests: {
    member_id: string;
    /** A keyed hash of the account, the amount and the phone. */
    binding: string;
    expires_at: number;
    /** A keyed hash of the code, once it has been given. */
    verified_with: string | null;
  };
  withdrawals: {
    id: Generated<number>;
    reference: string;
    member_id: string;
    amount: number;
    currency: Currency;
    /** The bank record as it was when the withdrawal was confirmed. */
    account_owner: string;
    iban: string;
    state: WithdrawalState;
    requested_at: number;
    decided_at: number | null;
    reason: string | null;
  };
  /** Money for a consignor, a buyer or the house, which goes to the bank as a withdrawal does. Its own row guards it. */
  payouts: Omit<WithdrawalTables['withdrawals'], 'member_id'> & {
    /** All three are null for the house. */
    consignor_id: string | null;
    /** The offer whose money goes back to its buyer. */
    offer: string | null;
    /** The cost of a sold or lost painting that it pays. */
    cost: number | null;
    batch: string | null;
    /** Why the bank sent it back, if it did. */
    returned: string | null;
  };
  payout_batches: {
    id: Generated<number>;
    reference: string;
    currency: Currency;
    format: BankFormat;
    /** The file's own count and control sum. */
    transfers: number;
    total: number;
    /** The file, kept so that a failed write loses nothing. */
    content: string;
    created_at: number;
    exported_at: number | null;
  };
  /** Append-only, and keyed by withdrawal: none is ever in two batches. */
  payout_items: { withdrawal: string; batch: string };
  /** Transfers that the bank sent back. One that was already approved comes back as the `deposit`. */
  bank_returns: { withdrawal: string; reason: string; deposit: string | null; at: number };
}

export type WithdrawalRecord = Selectable<WithdrawalTables['withdrawals']>;
export type PayoutRecord = Selectable<WithdrawalTables['payouts']>;
export type BatchRecord = Selectable<WithdrawalTables['payout_batches']>;

declare module '#server/platform/database/tables.ts' {
  interface Tables extends WithdrawalTables {}
}
