import type { Context, Transaction } from '#server/platform/context.ts';
import {
  approveTransfer,
  listTransfers,
  returnTransfer,
  type ListedTransfer,
} from '../withdrawals/transfers.ts';
import type { Match } from './lines.ts';
import type { LineRecord } from './tables.ts';

/** The member reads it, and the bank's label is not written for them. */
const RETURNED = 'Returned by the bank / Retourné par la banque';

const kindOf = ({ amount }: LineRecord): 'payout' | 'return' => (amount < 0 ? 'payout' : 'return');

/** One transfer, or a batch's. Empty if the reference is unknown. */
export const transfersUnder = (context: Context, reference: string): Promise<ListedTransfer[]> =>
  listTransfers(context, reference.startsWith('PAY-') ? { batch: reference } : { reference });

/** One that is in no batch, and not approved, has had no second pair of eyes: no statement can approve it. */
const wentToBank = ({ batch, state }: ListedTransfer): boolean => batch !== null || state === 'APPROVED';

/**
 * Of these transfers, those that a line pays or brings back: all that no line answers for yet, or else, for a payment,
 * all but those that the bank refused. Undefined if neither makes the line's amount.
 */
export async function coveredBy(
  { db }: Context,
  line: LineRecord,
  transfers: readonly ListedTransfer[],
): Promise<ListedTransfer[] | undefined> {
  const references = transfers.map(({ reference }) => reference);
  const matched = await db
    .selectFrom('bank_matches')
    .select('reference')
    .where('reference', 'in', references)
    .where('kind', '=', kindOf(line))
    .execute();
  const taken = new Set(matched.map(({ reference }) => reference));
  const open = transfers.filter(
    (each) => wentToBank(each) && each.currency === line.currency && !taken.has(each.reference),
  );
  return [open, ...(line.amount < 0 ? [open.filter(({ state }) => state !== 'REJECTED')] : [])].find(
    (set) => set.reduce((cents, { amount }) => cents + amount, 0) === Math.abs(line.amount),
  );
}

/** Approves or returns the transfers that a line covers, unless a person already has. */
export async function bookTransfers(
  tx: Transaction,
  line: LineRecord,
  transfers: readonly ListedTransfer[],
): Promise<Match[]> {
  const [kind, matches] = [kindOf(line), [] as Match[]];
  for (const { reference, amount, state, returned } of transfers) {
    const isDue = kind === 'payout' ? state === 'PENDING' : returned === null;
    if (isDue)
      await (kind === 'payout' ? approveTransfer(tx, reference) : returnTransfer(tx, reference, RETURNED));
    matches.push({ kind, reference, amount: Math.sign(line.amount) * amount, booked: isDue ? 1 : 0 });
  }
  return matches;
}
