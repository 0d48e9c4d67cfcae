import { partMovements } from '#shared/books/transactions.ts';
import type { HistoryTab } from '#shared/contract/books.ts';
import type { HistoryList } from '#shared/ipc/books.ts';

/** The plus keeps SQLite off the index by kind, whose rows it would then have to sort. */
export const MOVES_PARTS = `+kind IN (${partMovements.map((kind) => `'${kind}'`).join(', ')})`;

const STEPS = `FROM activity AS step INDEXED BY activity_withdrawal_steps
  WHERE step.kind = 'WITHDRAWAL' AND step.reference_id = activity.reference_id`;

const conditions: Readonly<Record<HistoryTab, string>> = {
  PURCHASE: `kind = 'PURCHASE'`,
  SALE: `kind = 'SALE'`,
  DIVIDEND: `kind = 'DIVIDEND'`,
  ARTWORK: MOVES_PARTS,
  // A withdrawal stands where it was requested, with the status of its latest step.
  FINANCE: `(kind <> 'WITHDRAWAL' OR NOT EXISTS (SELECT 1 ${STEPS} AND step.seq < activity.seq))`,
};

const FINANCE_COLUMNS = `seq, t, kind, reference_id, painting_id, market, payment_method, quantity, part_price,
  listing_currency, currency, fee, total_amount, parts_change, wallet_change, rate, note,
  iif(kind = 'WITHDRAWAL', (SELECT step.status ${STEPS} ORDER BY step.seq DESC LIMIT 1), status) AS status`;

/** The statements below take the list itself as their named parameters. */
function rowsOf({ tab, painting }: HistoryList): string {
  return `FROM activity WHERE ${conditions[tab]}${painting === undefined ? '' : ' AND painting_id = @painting'}`;
}

export function countRows(list: HistoryList): string {
  return `SELECT count(*) ${rowsOf(list)}`;
}

/** Newest first, in the order of an index, so that the first rows come at once from a list of any length. */
export function selectRows(list: HistoryList): string {
  return `SELECT ${list.tab === 'FINANCE' ? FINANCE_COLUMNS : '*'} ${rowsOf(list)} ORDER BY t DESC, seq DESC`;
}
