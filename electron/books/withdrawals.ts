import type { Database } from 'better-sqlite3';
import type { OperationOutput, OperationRequest } from '#shared/ipc/operations.ts';
import type { WithdrawalRow } from '#shared/ipc/withdrawals.ts';
import { money, type Currency } from '#shared/money/money.ts';

type Stored = Omit<WithdrawalRow, 'amount'> & { cents: number; currency: Currency };

/** A withdrawal has a row for each state that it has been in, and the last one counts. */
const LATEST = `
  FROM (SELECT max(seq) AS seq, min(t) AS requested_at FROM activity WHERE kind = 'WITHDRAWAL' GROUP BY reference_id)
  JOIN activity USING (seq) WHERE (status IN ('APPROVED', 'REJECTED')) = ?`;

export function withdrawals(
  database: Database,
  { decided, limit, offset }: OperationRequest<'books.withdrawals'>,
): OperationOutput<'books.withdrawals'> {
  const total = database.prepare<[number], number>(`SELECT count(*) ${LATEST}`).pluck();
  const page = database.prepare<[number, number, number], Stored>(
    `SELECT reference_id, total_amount AS cents, currency, status AS state, requested_at, t AS changed_at, note
     ${LATEST} ORDER BY seq DESC LIMIT ? OFFSET ?`,
  );
  return {
    total: total.get(Number(decided)) ?? 0,
    rows: page
      .all(Number(decided), limit, offset)
      .map(({ cents, currency, ...row }) => ({ ...row, amount: money(cents, currency) })),
  };
}
