import { sql } from 'kysely';
import type { Context, Transaction } from '#server/platform/context.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MAX_CENTS, type Money } from '#shared/money/money.ts';
import { platform, PLATFORM, type Account } from './accounts.ts';
import { appendActivity, type NewActivity } from './activity.ts';
import type { LedgerTables } from './tables.ts';

/** A debit and its equal credit. An entry is made of these alone, so it cannot fail to sum to zero. */
export interface Transfer {
  readonly asset: string;
  readonly amount: number;
  readonly from: Account;
  readonly to: Account;
}

export interface Entry {
  /** The purchase, painting or payment that this entry belongs to. */
  readonly reference: string;
  /**
   * Each step of a reference happens at most once: the database refuses a second.
   * Posting and releasing a hold are both its `close`, so only one of them ever happens.
   */
  readonly step: 'hold' | 'close' | 'post' | `${string}:${number}`;
  /** What happened, for whoever reads the ledger. */
  readonly kind: string;
  /** The entry records what has already happened, or what members did, so no shortfall can refuse it. */
  readonly isFact?: boolean;
  readonly transfers: readonly Transfer[];
  /** How it reads in the books of the members concerned. Setting money or parts aside usually has no row. */
  readonly rows?: readonly NewActivity[];
}

declare module '#server/platform/context.ts' {
  interface Transaction {
    /** If it is set, `post` adds each entry to it. */
    readonly posted?: Entry[];
  }
}

export interface Balance {
  readonly available: number;
  readonly held: number;
}

export function moveMoney(amount: Money, from: Account, to: Account): Transfer {
  return { asset: amount.currency, amount: amount.cents, from, to };
}

export function moveParts(paintingId: string, parts: number, from: Account, to: Account): Transfer {
  return { asset: paintingId, amount: parts, from, to };
}

/** Takes `paid` from an account and hands out the shares, through the exchange account if their currency differs. */
export function pay(paid: Money, from: Account, shares: readonly (readonly [Money, Account])[]): Transfer[] {
  if (shares.some(([amount]) => amount.currency !== paid.currency)) {
    return [
      moveMoney(paid, from, platform.exchange),
      ...shares.map(([amount, to]) => moveMoney(amount, platform.exchange, to)),
    ];
  }
  const shared = shares.reduce((cents, [amount]) => cents + amount.cents, 0);
  if (shared !== paid.cents) throw new RangeError(`Shares of ${shared} cents do not add up to ${paid.cents}`);
  return shares.map(([amount, to]) => moveMoney(amount, from, to));
}

type BalanceRow = LedgerTables['balances'];

function balanceChanges(transfers: readonly Transfer[]): BalanceRow[] {
  const changes = new Map<string, BalanceRow>();
  const apply = ({ owner, book }: Account, asset: string, amount: number): void => {
    if (owner === PLATFORM) return;
    const change = changes.get(`${owner} ${asset}`) ?? { owner, asset, available: 0, held: 0 };
    change[book === 'held' ? 'held' : 'available'] += amount;
    changes.set(`${owner} ${asset}`, change);
  };
  for (const { asset, amount, from, to } of transfers) {
    apply(from, asset, -amount);
    apply(to, asset, amount);
  }
  return [...changes.values()];
}

async function changeBalance(tx: Transaction, change: BalanceRow): Promise<void> {
  const { db } = tx;
  const { owner, asset, available, held } = change;
  const gain = available + held;
  const updated = await db
    .updateTable('balances')
    .set({ available: sql`available + ${available}`, held: sql`held + ${held}` })
    .where('owner', '=', owner)
    .where('asset', '=', asset)
    .returning(
      sql<boolean>`available + held between ${MAX_CENTS + 1} and ${MAX_CENTS + gain}`.as('overflows'),
    )
    .executeTakeFirst();
  // A wallet that release 0.1.0 left too high can still change, so that it can be corrected.
  if (updated?.overflows) throw new Refusal('wallet_out_of_range');
  if (updated) return;
  // A balance opens at zero, since the trigger that counts holders follows updates only.
  await db.insertInto('balances').values({ owner, asset, available: 0, held: 0 }).execute();
  await changeBalance(tx, change);
}

/**
 * The only way that money or parts move, and that a member's books gain a row. The caller has locked the painting and
 * the members concerned and has checked their balances; the database's refusal of an overdraft here is the second
 * check, and means a bug.
 */
export async function post(tx: Transaction, entry: Entry): Promise<void> {
  const { db, clock } = tx;
  const { reference, step, kind, rows = [] } = entry;
  const transfers = entry.transfers.filter(({ amount, from, to }) => amount !== 0 && from !== to);
  if (transfers.length === 0 || transfers.some(({ amount }) => !Number.isSafeInteger(amount) || amount < 0)) {
    throw new RangeError(`Entry ${reference} ${step} must move whole, positive amounts`);
  }
  const { id: entry_id } = await db
    .insertInto('ledger_entries')
    .values({ reference, step, kind, at: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('ledger_transfers')
    .values(
      transfers.map(({ asset, amount, from, to }, position) => ({
        entry_id,
        position,
        asset,
        amount,
        from_owner: from.owner,
        from_book: from.book,
        to_owner: to.owner,
        to_book: to.book,
      })),
    )
    .execute();
  for (const change of balanceChanges(transfers)) await changeBalance(tx, change);
  for (const row of rows) await appendActivity(tx, { reference, ...row, entry_id });
  tx.posted?.push(entry);
}

/** Refuses one that is too high to be a `Money`, which only release 0.1.0 could store. */
export async function balanceOf({ db }: Context, owner: string, asset: string): Promise<Balance> {
  const balance = await db
    .selectFrom('balances')
    .select(['available', 'held'])
    .where('owner', '=', owner)
    .where('asset', '=', asset)
    .executeTakeFirst();
  if (balance && balance.available + balance.held > MAX_CENTS) throw new Refusal('wallet_out_of_range');
  return balance ?? { available: 0, held: 0 };
}
