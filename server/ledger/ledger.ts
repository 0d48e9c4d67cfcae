import { sql } from 'kysely';
import type { Money } from '#shared/money/money.ts';
import { prepared, preparedWrite } from '../database/prepared.ts';
import type { Context, Transaction } from '../platform/context.ts';
import { platform, PLATFORM, type Account } from './accounts.ts';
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
  readonly transfers: readonly Transfer[];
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

type EntryRow = Omit<LedgerTables['ledger_entries'], 'id'>;
type TransferRow = Omit<LedgerTables['ledger_transfers'], 'entry_id'>;

interface EntryRows {
  readonly entry: EntryRow;
  readonly transfers: TransferRow[];
}

const insertEntry = preparedWrite((db, entry: EntryRow) => db.insertInto('ledger_entries').values(entry));

const insertTransfers = preparedWrite((db, { entry, transfers }: EntryRows) => {
  const entry_id = db
    .selectFrom('ledger_entries')
    .select('id')
    .where('reference', '=', entry.reference)
    .where('step', '=', entry.step);
  return db.insertInto('ledger_transfers').values(transfers.map((row) => ({ ...row, entry_id })));
});

/** Both in one statement, which only PostgreSQL can do. */
const insertWhole = preparedWrite((db, { entry, transfers }: EntryRows) =>
  db
    .with('entry', (query) => query.insertInto('ledger_entries').values(entry).returning('id'))
    .insertInto('ledger_transfers')
    .values((query) =>
      transfers.map((row) => ({ ...row, entry_id: query.selectFrom('entry').select('id') })),
    ),
);

async function writeEntry({ db, database }: Transaction, rows: EntryRows): Promise<unknown> {
  if (database.engine === 'postgres') return insertWhole(db, rows);
  await insertEntry(db, rows.entry);
  return insertTransfers(db, rows);
}

/**
 * For debits too, which the database can refuse only if there is a row. Apart from the change itself: in an upsert,
 * PostgreSQL would refuse a debit before it looked for a conflict.
 */
const openBalances = preparedWrite((db, changes: BalanceRow[]) =>
  db
    .insertInto('balances')
    .values(changes.map(({ owner, asset }) => ({ owner, asset, available: 0, held: 0 })))
    .onConflict((conflict) => conflict.doNothing()),
);

const changeBalance = preparedWrite((db, { owner, asset, available, held }: BalanceRow) =>
  db
    .updateTable('balances')
    .set({ available: sql`available + ${available}`, held: sql`held + ${held}` })
    .where('owner', '=', owner)
    .where('asset', '=', asset),
);

/**
 * The only way that money or parts move. The caller has locked the painting and the members concerned and has
 * checked their balances; the database's refusal of an overdraft here is the second check, and means a bug.
 */
export async function post(tx: Transaction, entry: Entry): Promise<void> {
  const { db, clock } = tx;
  const transfers = entry.transfers.filter(({ amount, from, to }) => amount !== 0 && from !== to);
  if (transfers.length === 0 || transfers.some(({ amount }) => !Number.isSafeInteger(amount) || amount < 0)) {
    throw new RangeError(`Entry ${entry.reference} ${entry.step} must move whole, positive amounts`);
  }
  const { reference, step, kind } = entry;
  await writeEntry(tx, {
    entry: { reference, step, kind, at: clock.now() },
    transfers: transfers.map(({ asset, amount, from, to }, position) => ({
      position,
      asset,
      amount,
      from_owner: from.owner,
      from_book: from.book,
      to_owner: to.owner,
      to_book: to.book,
    })),
  });
  const changes = balanceChanges(transfers);
  if (changes.length > 0) await openBalances(db, changes);
  for (const change of changes) await changeBalance(db, change);
}

const readBalance = prepared((db, { owner, asset }: { owner: string; asset: string }) =>
  db
    .selectFrom('balances')
    .select(['available', 'held'])
    .where('owner', '=', owner)
    .where('asset', '=', asset),
);

export async function balanceOf({ db }: Context, owner: string, asset: string): Promise<Balance> {
  const [balance] = await readBalance(db, { owner, asset });
  return balance ?? { available: 0, held: 0 };
}
