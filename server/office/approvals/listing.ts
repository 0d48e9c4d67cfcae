import type { Context } from '#server/platform/context.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import type { CommandInput, CommandResult } from '#shared/office/commands.ts';
import type { ProposalWording } from '#shared/office/commands/approvals.ts';
import { isWaiting, stateOf } from './proposals.ts';

export async function listProposals(
  context: Context,
  { state, limit, offset }: CommandInput<'approvals list'>,
): Promise<CommandResult<'approvals list'>> {
  const chosen = context.db
    .selectFrom('proposals')
    .$if(state === 'waiting', (query) => query.where(isWaiting(context)))
    .$if(state === 'closed', (query) => query.where((row) => row.not(isWaiting(context))));
  const rows = await chosen
    .innerJoin('staff', 'staff.id', 'proposed_by')
    .select([
      'proposals.id',
      'command',
      'wording',
      'state',
      'proposed_at',
      'decided_by',
      'decided_at',
      'reason',
    ])
    .select(['staff.name', 'staff.email'])
    .orderBy('proposed_at', 'desc')
    .orderBy('proposals.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const proposals = rows.map((row) => ({
    id: row.id,
    command: row.command,
    ...(JSON.parse(row.wording) as ProposalWording),
    state: stateOf(context, row),
    t: wireInstant.encode(row.proposed_at),
    by: row.name,
    by_email: row.email,
    decided_by: row.decided_by,
    decided_at: row.decided_at === null ? null : wireInstant.encode(row.decided_at),
    reason: row.reason,
  }));
  const { total } = await chosen
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return { proposals, total };
}

/** Counts the waiting proposals that somebody else made. */
export async function countToApprove(context: Context, staffId: string | null): Promise<number> {
  const { count } = await context.db
    .selectFrom('proposals')
    .select((row) => row.fn.countAll<number>().as('count'))
    .where(isWaiting(context))
    .where('proposed_by', '!=', staffId ?? '')
    .executeTakeFirstOrThrow();
  return count;
}
