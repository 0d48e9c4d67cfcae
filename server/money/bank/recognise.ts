import { lockMember, lockMembers } from '#server/members/accounts/members.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { WaitCause } from '#shared/office/bank-lines.ts';
import { checkEnteredAmount } from '../deposits/entered-amount.ts';
import { bookDeposit } from './booking.ts';
import { amountOfLine, conclude, type Match } from './lines.ts';
import { bookTransfers, coveredBy, transfersUnder } from './payouts.ts';
import { hasAmountOf, isEarly, recordedLike, recordedUnderItsReference } from './recorded.ts';
import { payoutReferencesIn, transferReferencesIn } from './references.ts';
import type { LineRecord } from './tables.ts';

type Outcome = readonly Match[] | WaitCause;

/** The members whose transfer reference a line quotes. */
export async function membersQuoted(
  { db }: Context,
  { label }: LineRecord,
): Promise<{ id: string; email: string }[]> {
  const references = transferReferencesIn(label);
  if (references.length === 0) return [];
  return db
    .selectFrom('transfer_references')
    .innerJoin('members', 'members.id', 'member_id')
    .select(['id', 'email'])
    .where('reference', 'in', references)
    .execute();
}

/** Undefined unless a person recorded something under the line's own bank reference. */
async function byBankReference(tx: Transaction, line: LineRecord): Promise<Outcome | undefined> {
  const found = line.amount > 0 ? await recordedUnderItsReference(tx, line) : [];
  if (found.length === 0) return undefined;
  const standing = found.find(({ reversal }) => reversal === null);
  if (!standing) return 'undone';
  const quoted = await membersQuoted(tx, line);
  const isSamePayee = quoted.length === 0 || quoted.some(({ id }) => id === standing.member_id);
  return hasAmountOf(line, standing) && isSamePayee ? [standing] : 'differs';
}

async function asDeposit(tx: Transaction, line: LineRecord, memberId: string): Promise<Outcome> {
  const member = await lockMember(tx, memberId);
  if (member.currency !== line.currency) return 'currency';
  const [byHand] = await recordedLike(tx, line, { kind: 'deposit', member_id: memberId });
  if (byHand) return isEarly(byHand, line) ? 'credited' : [byHand];
  // A member who pays for an offer may well quote their usual reference.
  if ((await recordedLike(tx, line, { kind: 'offer' })).length > 0) return 'credited';
  if (member.disabled_at !== null) return 'disabled';
  try {
    await checkEnteredAmount(tx, member, amountOfLine(line));
  } catch (error) {
    if (error instanceof OperatorError) return 'limit';
    throw error;
  }
  return [await bookDeposit(tx, line, member)];
}

async function asPayout(tx: Transaction, line: LineRecord): Promise<Outcome | undefined> {
  const references = payoutReferencesIn(line.label);
  // A transfer's line may also name its batch, and a batch's line its first transfers.
  const [singles, batches] = [false, true].map((isBatch) =>
    references.filter((each) => each.startsWith('PAY-') === isBatch),
  );
  let isKnown = false;
  for (const quoted of [singles ?? [], batches ?? []]) {
    const transfers = [];
    for (const reference of quoted) transfers.push(...(await transfersUnder(tx, reference)));
    if (transfers.length === 0) continue;
    const covered = await coveredBy(tx, line, transfers);
    if (covered) return bookTransfers(tx, line, covered);
    isKnown = true;
  }
  return isKnown ? 'differs' : undefined;
}

async function byLabel(tx: Transaction, line: LineRecord): Promise<Outcome> {
  const [member, ...others] = line.amount > 0 && line.mark === null ? await membersQuoted(tx, line) : [];
  if (others.length > 0) return 'several';
  if (member) return asDeposit(tx, line, member.id);
  return (
    (await asPayout(tx, line)) ??
    (line.mark === 'return' ? 'returned' : line.mark === 'batch' ? 'batch' : 'unknown')
  );
}

/** All at once, as members are always locked: in the order of their ids. */
async function lockMembersQuoted(tx: Transaction, lines: readonly LineRecord[]): Promise<void> {
  const ids: string[] = [];
  for (const slice of slicesOf(lines)) {
    const { db } = tx;
    const payouts = slice.flatMap(({ label }) => payoutReferencesIn(label));
    const batched = db.selectFrom('payout_items').select('withdrawal').where('batch', 'in', payouts);
    const found = await db
      .selectFrom('transfer_references')
      .select('member_id')
      .where(
        'reference',
        'in',
        slice.flatMap(({ label }) => transferReferencesIn(label)),
      )
      .union(
        db
          .selectFrom('withdrawals')
          .select('member_id')
          .where((row) => row.or([row('reference', 'in', payouts), row('reference', 'in', batched)])),
      )
      .execute();
    ids.push(...found.map(({ member_id }) => member_id));
  }
  await lockMembers(tx, ids);
}

/** Matches the new lines that leave no doubt, and says why each of the others waits. */
export async function recognise(tx: Transaction, lines: readonly LineRecord[]): Promise<void> {
  await lockMembersQuoted(tx, lines);
  // A credit made by hand goes to the line with its bank reference, before any other of the same amount can claim it.
  const rest: LineRecord[] = [];
  for (const line of lines) {
    const outcome = await byBankReference(tx, line);
    if (outcome) await conclude(tx, line.id, outcome);
    else rest.push(line);
  }
  // On one day, a payout comes before its return.
  const inOrder = rest.toSorted(
    (one, other) => one.day.localeCompare(other.day) || Math.sign(one.amount) - Math.sign(other.amount),
  );
  for (const line of inOrder) await conclude(tx, line.id, await byLabel(tx, line));
}
