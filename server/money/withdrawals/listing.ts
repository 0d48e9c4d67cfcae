import type { Context } from '#server/platform/context.ts';
import type { WithdrawalState } from '#shared/contract/withdrawals.ts';
import type { Currency } from '#shared/money/money.ts';
import { unknownTransfer } from './refusals.ts';
import type { WithdrawalRecord } from './tables.ts';

export interface ListedWithdrawal extends WithdrawalRecord {
  readonly email: string;
  /** What its member owes the marketplace. */
  readonly owed: number;
  readonly batch: string | null;
  /** Why the bank sent it back, if it did. */
  readonly returned: string | null;
}

export interface WithdrawalFilter {
  readonly reference?: string;
  readonly memberId?: string;
  readonly state?: WithdrawalState | undefined;
  readonly currency?: Currency;
  /** Null for those in no batch. */
  readonly batch?: string | null | undefined;
}

/** For the operator, oldest first. */
export function listWithdrawals({ db }: Context, filter: WithdrawalFilter): Promise<ListedWithdrawal[]> {
  const { reference, memberId, state, currency, batch } = filter;
  let query = db
    .selectFrom('withdrawals')
    .innerJoin('members', 'members.id', 'member_id')
    .leftJoin('payout_items', 'payout_items.withdrawal', 'withdrawals.reference')
    .leftJoin('bank_returns', 'bank_returns.withdrawal', 'withdrawals.reference')
    .selectAll('withdrawals')
    .select(['email', 'owed', 'batch', 'bank_returns.reason as returned']);
  if (reference !== undefined) query = query.where('withdrawals.reference', '=', reference);
  if (memberId !== undefined) query = query.where('member_id', '=', memberId);
  if (state) query = query.where('state', '=', state);
  if (currency) query = query.where('withdrawals.currency', '=', currency);
  if (batch !== undefined) query = query.where('batch', batch === null ? 'is' : '=', batch);
  return query.orderBy('withdrawals.id').execute();
}

export async function findWithdrawal(context: Context, typed: string): Promise<ListedWithdrawal> {
  const reference = typed.trim().toUpperCase();
  const [found] = await listWithdrawals(context, { reference });
  if (!found) throw unknownTransfer(reference);
  return found;
}
