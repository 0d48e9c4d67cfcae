import type { Context, Transaction } from '#server/platform/context.ts';
import type { Security } from '#shared/contract/security.ts';
import { lockMember } from '../accounts/members.ts';
import type { Authenticated } from '../accounts/sessions.ts';

const LISTED_DEVICES = 100;
const LISTED_SIGN_INS = 30;

/** The caller's first, then by last use. */
export async function devicesOf(
  { db, clock }: Context,
  { member, sessionId }: Authenticated,
): Promise<Security['devices']> {
  const sessions = await db
    .selectFrom('sessions')
    .select(['id as device_id', 'device_name', 'address', 'created_at as signed_in_at', 'last_used_at'])
    .where('member_id', '=', member.id)
    .where('expires_at', '>', clock.now())
    .orderBy((row) => row('id', '=', sessionId), 'desc')
    .orderBy('last_used_at', 'desc')
    .limit(LISTED_DEVICES)
    .execute();
  return sessions.map((session) => ({ ...session, current: session.device_id === sessionId }));
}

/** Newest first. */
export async function signInsOf({ db }: Context, memberId: string): Promise<Security['sign_ins']> {
  const signIns = await db
    .selectFrom('sign_ins')
    .select(['created_at as t', 'device_name', 'address', 'method', 'succeeded'])
    .where('member_id', '=', memberId)
    .orderBy('id', 'desc')
    .limit(LISTED_SIGN_INS)
    .execute();
  return signIns.map((signIn) => ({ ...signIn, succeeded: signIn.succeeded === 1 }));
}

/** Ends one sign-in, or all but one. Their devices count as new again, so the member is mailed if they come back. */
export async function signOutDevices(
  tx: Transaction,
  memberId: string,
  which: 'only' | 'allBut',
  sessionId: string,
): Promise<void> {
  await lockMember(tx, memberId);
  const ended = await tx.db
    .deleteFrom('sessions')
    .where('member_id', '=', memberId)
    .where('id', which === 'only' ? '=' : '!=', sessionId)
    .returning('device')
    .execute();
  for (const device of new Set(ended.map((session) => session.device))) {
    await tx.db
      .updateTable('sign_ins')
      .set({ device: null })
      .where('member_id', '=', memberId)
      .where('device', '=', device)
      .execute();
  }
}
