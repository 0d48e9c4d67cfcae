import { lockCatalogue } from '#server/market/catalogue/paintings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { money, type Money } from '#shared/money/money.ts';
import type { WaitCause } from '#shared/office/bank-lines.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { refusal } from './files/statement.ts';
import type { LineRecord, MatchRecord } from './tables.ts';

export type Match = Pick<MatchRecord, 'kind' | 'reference' | 'amount' | 'booked'>;

/** Whatever ties the bank's money to the books takes turns, so each sees what the others did. Lock members after it. */
export const lockBank: (tx: Transaction) => Promise<void> = lockCatalogue;

export const amountOfLine = ({ amount, currency }: LineRecord): Money => money(amount, currency);

export const daysAfter = (day: string, days: number): string => utcDay(Date.parse(day) + days * DAY_MS);

export async function lockLine(tx: Transaction, id: number): Promise<LineRecord> {
  await lockBank(tx);
  const line = await tx.db.selectFrom('bank_lines').selectAll().where('id', '=', id).executeTakeFirst();
  if (line) return line;
  throw refusal(
    { en: 'There is no bank line {id}.', fr: 'Il n’y a pas de ligne bancaire {id}.' },
    { id: String(id) },
  );
}

/** Records what a line is, or else why it waits. */
export async function conclude(
  { db, clock }: Transaction,
  lineId: number,
  outcome: readonly Match[] | WaitCause,
): Promise<void> {
  const waits = typeof outcome === 'string' ? outcome : null;
  await db.updateTable('bank_lines').set({ waits }).where('id', '=', lineId).execute();
  await db.deleteFrom('bank_matches').where('line_id', '=', lineId).execute();
  if (typeof outcome === 'string') return;
  const rows = outcome.map(({ kind, reference, amount, booked }) => ({
    kind,
    reference,
    amount,
    booked,
    line_id: lineId,
    at: clock.now(),
  }));
  for (const slice of slicesOf(rows)) await db.insertInto('bank_matches').values(slice).execute();
}
