import { sql } from 'kysely';
import { lockMembers } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { Currency } from '#shared/money/money.ts';
import type { BankFormat } from '#shared/office/commands/payouts.ts';
import type { Text } from '#shared/text.ts';
import { flaggedMembers } from '../flags/flags.ts';
import { requirePayoutsReleased } from '../payout-hold.ts';
import { lockPayouts } from './payouts.ts';
import type { BatchRecord } from './tables.ts';
import {
  approveTransfer,
  findTransfer,
  listTransfers,
  returnTransfer,
  type ListedTransfer,
} from './transfers.ts';

const MAX_BATCH_SIZE = 1000;

export interface BatchTerms {
  readonly currency: Currency;
  readonly format: BankFormat;
  /** The newest transfer to take. Later requests then leave a proposed batch as it was. */
  readonly upTo?: string | undefined;
}

export interface BatchPlan {
  readonly withdrawals: readonly ListedTransfer[];
  /** Pending in the same currency, and still free for a later batch. */
  readonly leftOut: readonly { readonly reference: string; readonly cause: Text }[];
}

/** Loaded only when needed, to keep the other commands quick. */
const bankFile = (): Promise<typeof import('./bank-file.ts')> => import('./bank-file.ts');
const payers = (): Promise<typeof import('./payer.ts')> => import('./payer.ts');

const causes = {
  frozen: { en: 'its member’s account is frozen', fr: 'le compte de son membre est gelé' },
  member: { en: 'its member is in debt', fr: 'son membre a une dette' },
  consignor: {
    en: 'some of it has since been taken back: reject it, and pay its consignor again',
    fr: 'une partie en a été reprise depuis : refusez-le, puis payez de nouveau son déposant',
  },
  flagged: { en: 'its member is flagged for review', fr: 'son membre fait l’objet d’un signalement' },
  full: { en: `a batch holds ${MAX_BATCH_SIZE} at most`, fr: `un lot en contient ${MAX_BATCH_SIZE} au plus` },
};

/** What a batch would hold now: the oldest pending withdrawals and payouts that are in none. It writes nothing. */
async function planBatch(context: Context, { currency, format, upTo }: BatchTerms): Promise<BatchPlan> {
  if (format === 'sepa' && currency !== 'EURO') {
    throw new OperatorError({
      en: 'A SEPA file holds euros only. Make a CSV file instead.',
      fr: 'Un fichier SEPA ne contient que des euros. Faites plutôt un fichier CSV.',
    });
  }
  const [{ sepaObstacle }, { payerIn, addressObstacle }] = [await bankFile(), await payers()];
  const payer = format === 'sepa' && payerIn(await readSettings(context));
  const until = upTo === undefined ? Infinity : (await findTransfer(context, upTo)).requested_at;
  const [withdrawals, leftOut]: [ListedTransfer[], BatchPlan['leftOut'][number][]] = [[], []];
  const flagged = await flaggedMembers(context, 'withdrawing');
  for (const withdrawal of await listTransfers(context, { state: 'PENDING', batch: null, currency })) {
    if (withdrawal.requested_at > until) break;
    const cause =
      (withdrawal.frozen_reason !== null && causes.frozen) ||
      (withdrawal.owed > 0 && (withdrawal.kind === 'member' ? causes.member : causes.consignor)) ||
      (withdrawal.member_id !== null && flagged.has(withdrawal.member_id) && causes.flagged) ||
      (payer && (sepaObstacle(withdrawal) ?? addressObstacle(payer, withdrawal.iban))) ||
      (withdrawals.length === MAX_BATCH_SIZE && causes.full);
    if (cause) leftOut.push({ reference: withdrawal.reference, cause });
    else withdrawals.push(withdrawal);
  }
  return { withdrawals, leftOut };
}

const payoutsAmong = (transfers: readonly ListedTransfer[]): string[] =>
  transfers.filter(({ kind }) => kind !== 'member').map(({ reference }) => reference);

async function lockTransfers(tx: Transaction, transfers: readonly ListedTransfer[]): Promise<void> {
  await lockMembers(
    tx,
    transfers.flatMap(({ member_id }) => member_id ?? []),
  );
  await lockPayouts(tx, payoutsAmong(transfers));
}

/** Puts withdrawals and payouts in a batch for good, with its file. Null, and nothing changes, if there are none to put. */
export async function createBatch(
  tx: Transaction,
  terms: BatchTerms,
): Promise<BatchPlan & { reference: string | null }> {
  await requirePayoutsReleased(tx);
  const seen = (await planBatch(tx, terms)).withdrawals;
  await lockTransfers(tx, seen);
  // Whatever was decided or batched while the locks were awaited drops out here.
  const [locked, plan] = [new Set(seen.map(({ reference }) => reference)), await planBatch(tx, terms)];
  const withdrawals = plan.withdrawals.filter(({ reference }) => locked.has(reference));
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
  const items = withdrawals
    .filter(({ kind }) => kind === 'member')
    .map((withdrawal) => ({ withdrawal: withdrawal.reference, batch: reference }));
  if (items.length > 0) await tx.db.insertInto('payout_items').values(items).execute();
  await tx.db
    .updateTable('payouts')
    .set({ batch: reference })
    .where('reference', 'in', payoutsAmong(withdrawals))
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
  if (!batch)
    throw new OperatorError({
      en: `There is no payout batch ${reference}.`,
      fr: `Il n’y a pas de lot ${reference}.`,
    });
  return batch;
}

/** Locks a batch, then its transfers, and gives them as they then stand. */
async function lockContents(tx: Transaction, typed: string): Promise<[BatchRecord, ListedTransfer[]]> {
  const batch = await lockBatch(tx, typed);
  const read = (): Promise<ListedTransfer[]> => listTransfers(tx, { batch: batch.reference });
  await lockTransfers(tx, await read());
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
    throw new OperatorError({
      en: `${reference} was already exported, and a second file could pay it twice. If the bank never ran it, return the batch.`,
      fr: `${reference} a déjà été exporté, et un second fichier pourrait le payer deux fois. Si la banque ne l’a jamais exécuté, enregistrez le retour du lot.`,
    });
  if ((await listTransfers(tx, { batch: reference })).some(({ state }) => state !== 'PENDING'))
    throw new OperatorError({
      en: `Some of ${reference} has been approved or returned, so its file is out of date. Return the batch to release the rest.`,
      fr: `Une partie de ${reference} a été approuvée ou retournée : son fichier est périmé. Enregistrez le retour du lot pour libérer le reste.`,
    });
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
  [batch, contents]: [BatchRecord, ListedTransfer[]],
  decide: (reference: string) => Promise<unknown>,
): Promise<ListedTransfer[]> {
  const pending = new Set(contents.filter(({ state }) => state === 'PENDING').map((each) => each.reference));
  if (pending.size === 0)
    throw new OperatorError({
      en: `Nothing in ${batch.reference} is still pending.`,
      fr: `Plus rien n’est en attente dans ${batch.reference}.`,
    });
  for (const reference of pending) await decide(reference);
  return (await listTransfers(tx, { batch: batch.reference })).filter(({ reference }) =>
    pending.has(reference),
  );
}

/** The bank has made the transfers: approves all that it has not returned. */
export async function confirmBatch(tx: Transaction, typed: string): Promise<ListedTransfer[]> {
  const locked = await lockContents(tx, typed);
  const [{ reference, exported_at }] = locked;
  if (exported_at === null)
    throw new OperatorError({
      en: `The file of ${reference} was never written. Export it first.`,
      fr: `Le fichier de ${reference} n’a jamais été écrit. Exportez-le d’abord.`,
    });
  return decidePending(tx, locked, (withdrawal) => approveTransfer(tx, withdrawal));
}

/** The bank has refused the file: gives back all that is still pending. */
export async function returnBatch(tx: Transaction, typed: string, reason: string): Promise<ListedTransfer[]> {
  return decidePending(tx, await lockContents(tx, typed), (withdrawal) =>
    returnTransfer(tx, withdrawal, reason),
  );
}

export type ListedBatch = Omit<BatchRecord, 'content'> & { pending: number; returned: number };

const pendingCount = sql<number>`(
  (select count(*) from payout_items join withdrawals on withdrawals.reference = withdrawal
    where batch = payout_batches.reference and state = 'PENDING')
  + (select count(*) from payouts where batch = payout_batches.reference and state = 'PENDING'))`;

const returnedCount = sql<number>`(
  (select count(*) from payout_items join bank_returns using (withdrawal) where batch = payout_batches.reference)
  + (select count(returned) from payouts where batch = payout_batches.reference))`;

/** Newest first. */
export async function listBatches(
  { db }: Context,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ batches: ListedBatch[]; total: number }> {
  const all = db.selectFrom('payout_batches');
  const { total } = await all
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const batches = await all
    .select(['id', 'reference', 'currency', 'format', 'transfers', 'total', 'created_at', 'exported_at'])
    .select([pendingCount.as('pending'), returnedCount.as('returned')])
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return { batches, total };
}

/** How many batches still hold something that the bank has neither paid nor returned. */
export async function countOpenBatches(context: Context): Promise<number> {
  const waiting = await listTransfers(context, { state: 'PENDING' });
  return new Set(waiting.flatMap(({ batch }) => batch ?? [])).size;
}
