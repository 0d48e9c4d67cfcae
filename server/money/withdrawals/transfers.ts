import { sql, type SelectQueryBuilder } from 'kysely';
import type { Context, Transaction } from '#server/platform/context.ts';
import { readReason } from '#server/platform/reason.ts';
import { money } from '#shared/money/money.ts';
import type { PayeeKind } from '#shared/office/commands/withdrawals.ts';
import { payable } from '../consignors/consignors.ts';
import { requirePayoutsHeld, requirePayoutsReleased } from '../payout-hold.ts';
import {
  approveWithdrawal,
  recordPaidSinceBackup,
  rejectWithdrawal,
  requireNoDebt,
  returnWithdrawal,
} from './decisions.ts';
import type { WithdrawalFilter } from './listing.ts';
import { decidePayout, lockPayouts, takeBackPayout } from './payouts.ts';
import { requireBatched, requirePending, requireUnbatched, unknownTransfer } from './refusals.ts';
import type { PayoutRecord } from './tables.ts';

/** A transfer to a bank account: a member's withdrawal, or a payout to a consignor, a buyer or the house. */
export interface ListedTransfer extends Omit<PayoutRecord, 'decided_at' | 'cost'> {
  readonly kind: PayeeKind;
  readonly member_id: string | null;
  readonly email: string | null;
  /** The payee's own name, which the account's owner may not have. Null for the house. */
  readonly payee: string | null;
  /** What the payee owes the marketplace. */
  readonly owed: number;
  /** Set while its member is frozen. */
  readonly frozen_reason: string | null;
}

const transfers = sql<ListedTransfer>`(
  select withdrawals.id, 'member' as kind, member_id, null as consignor_id, null as offer, email,
    first_name || ' ' || last_name as payee, frozen_reason, owed, withdrawals.reference, amount, withdrawals.currency,
    account_owner, iban, state, requested_at, withdrawals.reason, batch, bank_returns.reason as returned
  from withdrawals join members on members.id = member_id
  left join payout_items on payout_items.withdrawal = withdrawals.reference
  left join bank_returns on bank_returns.withdrawal = withdrawals.reference
  union all
  select payouts.id, case when offer is not null then 'buyer' when cost is not null then 'cost'
      when consignor_id is null then 'house' else 'consignor' end,
    null, consignor_id, offer, email, coalesce(name, (select buyer from offers where offers.reference = offer),
      case when cost is not null then payouts.account_owner end), null,
    (select cast(case when sum(payable.amount) < 0 then -sum(payable.amount) else 0 end as bigint) from ${payable}
      where payable.consignor_id = payouts.consignor_id and payable.currency = payouts.currency),
    reference, amount, currency, payouts.account_owner, payouts.iban, state, requested_at, reason, batch, returned
  from payouts left join consignors on consignors.id = consignor_id
)`;

export interface TransferFilter extends Omit<WithdrawalFilter, 'memberId'> {
  /** Any part of a reference, a name, an e-mail address or an IBAN. */
  readonly search?: string | undefined;
}

export interface TransferPage {
  readonly limit: number;
  readonly offset: number;
  readonly newestFirst: boolean;
}

function matching(
  { db }: Context,
  { reference, state, currency, batch, search }: TransferFilter,
): SelectQueryBuilder<{ transfers: ListedTransfer }, 'transfers', object> {
  let query = db.$pickTables<never>().selectFrom(transfers.as('transfers'));
  if (reference !== undefined) query = query.where('reference', '=', reference);
  if (state) query = query.where('state', '=', state);
  if (currency) query = query.where('currency', '=', currency);
  if (batch !== undefined) query = query.where('batch', batch === null ? 'is' : '=', batch);
  if (!search) return query;
  const words = sql`reference || ' ' || account_owner || ' ' || iban || ' ' || coalesce(email, '') || ' ' || coalesce(payee, '')`;
  const pattern = `%${search.replaceAll(/[!%_]/g, '!$&')}%`;
  const unspaced = pattern.replaceAll(/\s/g, '');
  return query.where(
    sql<boolean>`(lower(${words}) like lower(${pattern}) escape '!' or iban like upper(${unspaced}) escape '!')`,
  );
}

/** Oldest first, unless told. */
export function listTransfers(
  context: Context,
  filter: TransferFilter,
  page?: TransferPage,
): Promise<ListedTransfer[]> {
  const order = page?.newestFirst ? 'desc' : 'asc';
  const query = matching(context, filter)
    .selectAll()
    .orderBy('requested_at', order)
    .orderBy('kind', order)
    .orderBy('id', order);
  return (page ? query.limit(page.limit).offset(page.offset) : query).execute();
}

export async function countTransfers(context: Context, filter: TransferFilter): Promise<number> {
  const query = matching(context, filter).select((row) => row.fn.countAll<number>().as('total'));
  return (await query.executeTakeFirstOrThrow()).total;
}

export async function findTransfer(context: Context, typed: string): Promise<ListedTransfer> {
  const reference = typed.trim().toUpperCase();
  const [found] = await listTransfers(context, { reference });
  if (!found) throw unknownTransfer(reference);
  return found;
}

/** Undefined unless the reference is a payout's. */
async function lockPayout(tx: Transaction, typed: string): Promise<PayoutRecord | undefined> {
  return (await lockPayouts(tx, [typed.trim().toUpperCase()]))[0];
}

const paid = { state: 'APPROVED', reason: null, returned: null } as const;

/** The money leaves for the bank. No debt or restore stops a batched one: the bank already has its order. */
export async function approveTransfer(tx: Transaction, reference: string): Promise<unknown> {
  const payout = await lockPayout(tx, reference);
  if (!payout) return approveWithdrawal(tx, reference);
  requirePending(payout);
  if (payout.batch === null) {
    await requirePayoutsReleased(tx);
    const { payee, owed, currency } = await findTransfer(tx, reference);
    if (payee !== null) requireNoDebt(payee, money(owed, currency));
  }
  return decidePayout(tx, payout, paid);
}

/** After a restore, approves one that the bank paid since the backup. */
export async function approvePaidSinceBackup(tx: Transaction, reference: string): Promise<unknown> {
  const payout = await lockPayout(tx, reference);
  if (!payout) return recordPaidSinceBackup(tx, reference);
  await requirePayoutsHeld(tx);
  requirePending(payout);
  return decidePayout(tx, payout, paid);
}

/** Gives the money of one that is in no batch back to its owner. */
export async function rejectTransfer(tx: Transaction, reference: string, reason: string): Promise<unknown> {
  const payout = await lockPayout(tx, reference);
  if (!payout) return rejectWithdrawal(tx, reference, reason);
  requirePending(payout);
  requireUnbatched(payout);
  return decidePayout(tx, payout, { state: 'REJECTED', reason: readReason(reason), returned: null });
}

/** The bank sent back one that is batched or approved. */
export async function returnTransfer(
  tx: Transaction,
  reference: string,
  typedReason: string,
): Promise<unknown> {
  const payout = await lockPayout(tx, reference);
  if (!payout) return returnWithdrawal(tx, reference, typedReason);
  const reason = readReason(typedReason);
  if (payout.state === 'APPROVED' && payout.returned === null) return takeBackPayout(tx, payout, reason);
  requirePending(payout);
  requireBatched(payout);
  return decidePayout(tx, payout, { state: 'REJECTED', reason, returned: reason });
}
