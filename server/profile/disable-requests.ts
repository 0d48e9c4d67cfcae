import type { DisableRequest } from '#shared/contract/profile.ts';
import { lockMember } from '../accounts/members.ts';
import type { Context, Transaction } from '../platform/context.ts';

export async function pendingRequestOf({ db }: Context, memberId: string): Promise<DisableRequest | null> {
  const request = await db
    .selectFrom('disable_requests')
    .select(['reason', 'requested_at as t'])
    .where('member_id', '=', memberId)
    .where('closed_at', 'is', null)
    .executeTakeFirst();
  return request ?? null;
}

/** Asking again while a request is pending returns that one. */
export async function requestDisable(
  tx: Transaction,
  memberId: string,
  reason: string,
): Promise<DisableRequest> {
  await lockMember(tx, memberId);
  const pending = await pendingRequestOf(tx, memberId);
  if (pending) return pending;
  const t = tx.clock.now();
  await tx.db
    .insertInto('disable_requests')
    .values({ member_id: memberId, reason, requested_at: t })
    .execute();
  return { reason, t };
}

/** For the operator, oldest first. */
export function pendingRequests({ db }: Context): Promise<(DisableRequest & { email: string })[]> {
  return db
    .selectFrom('disable_requests')
    .innerJoin('members', 'members.id', 'disable_requests.member_id')
    .select(['email', 'reason', 'requested_at as t'])
    .where('closed_at', 'is', null)
    .where('disabled_at', 'is', null)
    .orderBy('disable_requests.id')
    .execute();
}
