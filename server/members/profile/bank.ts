import { transact, type Context } from '#server/platform/context.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import { confirmPassword } from '../accounts/passwords.ts';
import { announce } from './announcements.ts';

export async function bankRecordOf({ db }: Context, memberId: string): Promise<BankRecord | null> {
  const record = await db
    .selectFrom('bank_records')
    .select(['account_owner', 'iban'])
    .where('member_id', '=', memberId)
    .executeTakeFirst();
  return record ?? null;
}

/** Saving the same record again changes nothing, so a lost answer can be retried. */
export async function saveBankRecord(
  context: Context,
  caller: Member,
  record: BankRecord,
  password: string | undefined,
): Promise<void> {
  if (password !== undefined) await confirmPassword(context, caller, password);
  await transact(context, async (tx) => {
    const member = await lockMember(tx, caller.id);
    const earlier = await bankRecordOf(tx, member.id);
    if (earlier?.iban === record.iban && earlier.account_owner === record.account_owner) return;
    if (earlier && password === undefined)
      throw new Refusal(member.password_hash === null ? 'no_password' : invalidField('password', 'required'));
    const row = { ...record, saved_at: tx.clock.now() };
    await tx.db
      .insertInto('bank_records')
      .values({ member_id: member.id, ...row })
      .onConflict((conflict) => conflict.column('member_id').doUpdateSet(row))
      .execute();
    await announce(tx, member, 'bank', record.iban.slice(-4));
  });
}
