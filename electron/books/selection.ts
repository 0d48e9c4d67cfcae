import type { Database } from 'better-sqlite3';
import { partMovements } from '#shared/books/transactions.ts';
import type { HistoryList, HistorySort } from '#shared/ipc/books.ts';
import { criteriaOf, KINDS, type Criteria } from './criteria.ts';
import type { StoredRow } from './rows.ts';

/** The plus keeps SQLite off the index by kind, whose rows it would then have to sort. */
export const MOVES_PARTS = `+kind IN (${partMovements.map((kind) => `'${kind}'`).join(', ')})`;

const STEPS = `FROM activity AS step INDEXED BY activity_withdrawal_steps
  WHERE step.kind = 'WITHDRAWAL' AND step.reference_id = activity.reference_id`;

/** A withdrawal stands where it was requested, with the status of its latest step. */
export const REQUEST_SEQ = `iif(kind = 'WITHDRAWAL', (SELECT min(step.seq) ${STEPS}), seq)`;
export const LATEST_STATUS = `iif(kind = 'WITHDRAWAL',
  (SELECT step.status ${STEPS} ORDER BY step.seq DESC LIMIT 1), status)`;

/** `signedAmount`, in SQL. */
export function signedAmountSql(status = LATEST_STATUS): string {
  return `CASE WHEN kind = 'EXCHANGE' THEN wallet_change WHEN ${status} = 'REJECTED' THEN 0
    WHEN kind IN ('PURCHASE', 'WITHDRAWAL', 'REPAYMENT') THEN -total_amount ELSE total_amount END`;
}

export const KIND_RANK = `CASE kind ${KINDS.map((kind, rank) => `WHEN '${kind}' THEN ${rank}`).join(' ')} END`;

/** Those of a `StoredRow`. */
export const LISTED_COLUMNS = `seq, t, kind, ${LATEST_STATUS} AS status, reference_id, painting_id, market,
  payment_method, quantity, part_price, listing_currency, currency, fee, total_amount, parts_change, wallet_change,
  rate, note, ${signedAmountSql()} AS signed_amount, lots, reverses`;

/** For `SELECT … FROM activity WHERE ${where} ORDER BY ${order}`. The table must keep its name. */
export interface Selection {
  readonly where: string;
  readonly order: string;
  readonly parameters: Readonly<Record<string, string | number>>;
}

function sortKey({ sort, signed }: Criteria): string {
  const keys: Record<HistorySort, string> = {
    date: 't',
    reference: 'lower(reference_id)',
    work: `(WITH works AS MATERIALIZED (SELECT key AS place, value AS work FROM json_each(@works))
      SELECT place FROM works WHERE work = activity.painting_id)`,
    kind: KIND_RANK,
    price: 'part_price',
    parts: 'quantity',
    amount: signed ? signedAmountSql() : 'total_amount',
  };
  return keys[sort];
}

/** A whole list as SQL. By date it follows an index, so its first rows come at once and nothing is sorted. */
export function selectionOf(database: Database, list: HistoryList): Selection {
  const criteria = criteriaOf(database, list);
  const { kinds, since, before, paintings, words, works } = criteria;
  const parameters: Record<string, string | number> = { works: JSON.stringify(works) };
  const bind = (value: string | number): string => {
    const name = `list${Object.keys(parameters).length}`;
    parameters[name] = value;
    return `@${name}`;
  };
  // The plus keeps SQLite off an index whose rows it would then have to sort.
  const among = (column: string, values: readonly string[]): string =>
    `+${column} IN (SELECT value FROM json_each(${bind(JSON.stringify(values))}))`;
  const oneOf = (column: string, values: readonly string[]): string =>
    values.length === 1 && values[0] !== undefined ? `${column} = ${bind(values[0])}` : among(column, values);
  const conditions = [
    kinds.length < KINDS.length && oneOf(paintings?.length === 1 ? '+kind' : 'kind', kinds),
    kinds.includes('WITHDRAWAL') && `(kind <> 'WITHDRAWAL' OR seq = ${REQUEST_SEQ})`,
    since !== undefined && `t >= ${bind(since)}`,
    before !== undefined && `t < ${bind(before)}`,
    paintings && oneOf('painting_id', paintings),
    ...words.map(
      (each) => `(${among('painting_id', each.paintings)} OR instr(lower(reference_id), ${bind(each.word)}))`,
    ),
  ];
  const direction = criteria.descending ? 'DESC' : 'ASC';
  return {
    where: conditions.filter(Boolean).join(' AND '),
    order: `${sortKey(criteria)} ${direction}, seq ${direction}`,
    parameters,
  };
}

/** Streams every row of a list, in its order. `historyReader` gives them their paintings. */
export function iterateRows(database: Database, list: HistoryList): IterableIterator<StoredRow> {
  const { where, order, parameters } = selectionOf(database, list);
  return database
    .prepare<[typeof parameters], StoredRow>(
      `SELECT ${LISTED_COLUMNS} FROM activity WHERE ${where} ORDER BY ${order}`,
    )
    .iterate(parameters);
}
