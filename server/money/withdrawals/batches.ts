import { sql } from 'kysely';
import { lockMembers } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Currency } from '#shared/money/money.ts';
import { requirePayoutsReleased } from '../payout-hold.ts';
import { approveWithdrawal, returnWithdrawal } from './decisions.ts';
import { listWithdrawals, type ListedWithdrawal } from './listing.ts';
import type { BankFormat, BatchRecord } from './tables.ts';

export const MAX_BATCH_SIZE = 1000;

export interface BatchTerms {
  readonly currency: Currency;
  readonly format: BankFormat;
}

export interface BatchPlan {
  readonly withdrawals: readonly ListedWithdrawal[];
  /** Pending in the same currency, and still free for a later batch. */
  readonly leftOut: readonly { readonly reference: string; readonly cause: string }[];
}

/** Loaded only when needed, to keep the other commands quick. */
const bankFile = (): Promise<typeof import('./bank-file.ts')> => import('./bank-file.ts');
const payers = (): Promise<typeof import('./payer.ts')> => import('./payer.ts');

/** What a batch would hold now: the oldest pending withdrawals that are in none. It writes nothing. */
async function planBatch(context: Context, { currency, format }: BatchTerms): Promise<BatchPlan> {
  if (format === 'sepa' && currency !== 'EURO')
    throw new OperatorError('A SEPA file holds euros only. Name a .csv file instead.');
  const [{ sepaObstacle }, { payerIn, addressObstacle }] = [await bankFile(), await payers()];
  const payer = format === 'sepa' && payerIn(await readSettings(context));
  const [withdrawals, leftOut]: [ListedWithdrawal[], BatchPlan['leftOut'][number][]] = [[], []];
  for (const withdrawal of await listWithdrawals(context, { state: 'PENDING', batch: null, currency })) {
    const obstacle = payer && sepaObstacle(withdrawal);
    const cause =
      (withdrawal.owed > 0 && 'its member is in debt') ||
      (obstacle && `${obstacle}, so it needs a CSV batch`) ||
      (payer && addressObstacle(payer, withdrawal.iban)) ||
      (withdrawals.length === MAX_BATCH_SIZE && `a batch holds ${MAX_BATCH_SIZE} at most`);
    if (cause) leftOut.push({ reference: withdrawal.reference, cause });
    else withdrawals.push(withdrawal);
  }
  return { withdrawals, leftOut };
}

/** Puts withdrawals in a batch for good, with its file. Null, and nothing changes, if there are none to put. */
export async function createBatch(
  tx: Transaction,
  terms: BatchTerms,
): Promise<BatchPlan & { reference: string | null }> {
  await requirePayoutsReleased(tx);
  const seen = (await planBatch(tx, terms)).withdrawals;
  await lockMembers(
    tx,
    seen.map(({ member_id }) => member_id),
  );
  // Whatever was decided or batched while the locks were awaited drops out here.
  const [locked, plan] = [new Set(seen.map(({ id }) => id)), await planBatch(tx, terms)];
  const withdrawals = plan.withdrawals.filter(({ id }) => locked.has(id));
  if (withdrawals.length === 0) return { ...plan, withdrawals, reference: null };

  const [settings, { sepaFile, csvFile }] = [await readSettings(tx), await bankFile()];
  const { payerIn } = await payers();
  const [reference, at] = [newReference(tx.random, 'PAY'), tx.clock.now()];
  const order = { reference, at, name: settings.name, withdrawals };
  await tx.db
    .insertInto('payout_batches')
    .values({
      reference,
      currency: terms.currency,
      format: terms.format,
      transfers: withdrawals.length,
      total: withdrawals.reduce((cents, { amount }) => cents + amount, 0),
      content: terms.format === 'sepa' ? sepaFile(order, payerIn(settings)) : csvFile(order),
      created_at: at,
    })
    .execute();
  await tx.db
    .insertInto('payout_items')
    .values(withdrawals.map((withdrawal) => ({ withdrawal: withdrawal.reference, batch: reference })))
    .execute();
  return { ...plan, withdrawals, reference };
}

async function lockBatch({ db }: Transaction, typed: string): Promise<BatchRecord> {
  const reference = typed.trim().toUpperCase();
  const batch = await db
    .selectFrom('payout_batches')
    .selectAll()
    .where('reference', '=', reference)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!batch) throw new OperatorError(`There is no payout batch ${reference}. "payouts list" shows them.`);
  return batch;
}

/** Locks a batch, then its members, and gives its withdrawals as they then stand. */
async function lockContents(tx: Transaction, typed: string): Promise<[BatchRecord, ListedWithdrawal[]]> {
  const batch = await lockBatch(tx, typed);
  const read = (): Promise<ListedWithdrawal[]> => listWithdrawals(tx, { batch: batch.reference });
  await lockMembers(
    tx,
    (await read()).map(({ member_id }) => member_id),
  );
  return [batch, await read()];
}

/** Gives a batch's file to `save`, once. If `save` throws, the file can be asked for again. */
export async function exportBatch(
  tx: Transaction,
  typed: string,
  save: (content: string) => Promise<void>,
): Promise<BatchRecord> {
  await requirePayoutsReleased(tx);
  const batch = await lockBatch(tx, typed);
  const { reference } = batch;
  if (batch.exported_at !== null)
    throw new OperatorError(
      `${reference} was already exported, and a second file could pay it twice. If the bank never ran it, use "payouts return".`,
    );
  if ((await listWithdrawals(tx, { batch: reference })).some(({ state }) => state !== 'PENDING'))
    throw new OperatorError(
      `Some of ${reference} has been approved or returned, so its file is out of date. "payouts return" releases the rest.`,
    );
  await tx.db
    .updateTable('payout_batches')
    .set({ exported_at: tx.clock.now() })
    .where('reference', '=', reference)
    .execute();
  await save(batch.content);
  return batch;
}

async function decidePending(
  tx: Transaction,
  [batch, contents]: [BatchRecord, ListedWithdrawal[]],
  decide: (reference: string) => Promise<unknown>,
): Promise<ListedWithdrawal[]> {
  const pending = new Set(contents.filter(({ state }) => state === 'PENDING').map((each) => each.reference));
  if (pending.size === 0) throw new OperatorError(`Nothing in ${batch.reference} is still pending.`);
  for (const reference of pending) await decide(reference);
  return (await listWithdrawals(tx, { batch: batch.reference })).filter(({ reference }) =>
    pending.has(reference),
  );
}

/** The bank has made the transfers: approves all that it has not returned. */
export async function confirmBatch(tx: Transaction, typed: string): Promise<ListedWithdrawal[]> {
  const locked = await lockContents(tx, typed);
  const [{ reference, exported_at }] = locked;
  if (exported_at === null)
    throw new OperatorError(`The file of ${reference} was never written. Write it with "payouts export".`);
  return decidePending(tx, locked, (withdrawal) => approveWithdrawal(tx, withdrawal));
}

/** The bank has refused the file: gives back all that is still pending. */
export async function returnBatch(
  tx: Transaction,
  typed: string,
  reason: string,
): Promise<ListedWithdrawal[]> {
  return decidePending(tx, await lockContents(tx, typed), (withdrawal) =>
    returnWithdrawal(tx, withdrawal, reason),
  );
}

export type ListedBatch = Omit<BatchRecord, 'content'> & { pending: number; returned: number };

/** Newest first. */
export function listBatches({ db }: Context, limit: number): Promise<ListedBatch[]> {
  return db
    .selectFrom('payout_batches')
    .select(['id', 'reference', 'currency', 'format', 'transfers', 'total', 'created_at', 'exported_at'])
    .select([
      sql<number>`(select count(*) from payout_items join withdrawals on withdrawals.reference = withdrawal
        where batch = payout_batches.reference and state = 'PENDING')`.as('pending'),
      sql<number>`(select count(*) from payout_items join bank_returns using (withdrawal)
        where batch = payout_batches.reference)`.as('returned'),
    ])
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
}
