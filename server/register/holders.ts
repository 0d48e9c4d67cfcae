import { randomBytes } from 'node:crypto';
import { lockMembers } from '#server/members/accounts/members.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { holderId } from '#shared/register/seal.ts';
import type { RegisterTables } from './tables.ts';

export type Holder = RegisterTables['register_holders'];

/** Gives members what their lines will rest on, unless they have it. Their locks keep an erasure from being undone. */
export async function enrol(tx: Transaction, memberIds: readonly string[]): Promise<void> {
  const memberOf = await lockMembers(tx, memberIds);
  const holders = memberIds.map(memberOf).map(({ id, email }) => {
    const salt = randomBytes(16).toString('hex');
    return { member_id: id, holder: holderId({ email, salt }), email, salt };
  });
  await tx.db
    .insertInto('register_holders')
    .values(holders)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function holderOf(context: Context, memberId: string): Promise<Holder> {
  const query = context.db.selectFrom('register_holders').selectAll().where('member_id', '=', memberId);
  const known = await query.executeTakeFirst();
  if (known) return known;
  await transact(context, (tx) => enrol(tx, [memberId]));
  return query.executeTakeFirstOrThrow();
}
