import { assignTransferReferences } from '#server/money/deposits/transfer-reference.ts';
import { holdPayouts } from '#server/money/payout-hold.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { newId, systemRandom } from '#server/platform/random.ts';
import { voidAppCodesUpTo } from '#server/platform/second-factor/authenticator.ts';
import { expireProposals } from '../approvals/proposals.ts';

export interface Reopening {
  /** What happened from this instant on is missing from the books. */
  readonly compare_from: string;
  /** At the backup. Any of them may have been paid since. */
  readonly pending_withdrawals: number;
}

/** Makes restored books safe to serve, although they have forgotten all that followed their backup. */
export async function prepareToReopen(restored: Pick<Context, 'db'>, takenAt: number): Promise<Reopening> {
  const { db } = restored;
  // Terminals may hold rows that came after the backup: this makes them rebuild their books.
  await db
    .updateTable('marketplace')
    .set({ epoch: newId(systemRandom) })
    .execute();
  // Any of these may have been ended or used up since.
  for (const table of ['sessions', 'reset_links', 'withdrawal_requests', 'recovery_codes'] as const)
    await db.deleteFrom(table).execute();
  await voidAppCodesUpTo(restored, systemClock.now());
  // Any of them may have been carried out or declined since.
  await expireProposals(restored, Number.MAX_SAFE_INTEGER);
  // A member may have been shown theirs since, and quoted it on a transfer.
  await assignTransferReferences(restored);
  const { pending } = await db
    .selectFrom('withdrawals')
    .select((row) => row.fn.countAll<number>().as('pending'))
    .where('state', '=', 'PENDING')
    .executeTakeFirstOrThrow();
  const since = await holdPayouts(restored, takenAt);
  return { compare_from: new Date(since).toISOString(), pending_withdrawals: pending };
}
