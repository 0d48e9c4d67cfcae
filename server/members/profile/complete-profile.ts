import type { Transaction } from '#server/platform/context.ts';
import { completionOf } from '#shared/contract/social.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField, invalidInput } from '#shared/rules/messages.ts';
import { birthDateFault } from '#shared/rules/person.ts';
import { utcDay } from '#shared/time.ts';
import { lockMember, updateMember, type Member } from '../accounts/members.ts';
import { missingDetails } from './completeness.ts';

/** Records all that is missing, or nothing. What the profile already holds is never replaced. */
export async function completeProfile(tx: Transaction, memberId: string, form: object): Promise<Member> {
  const member = await lockMember(tx, memberId);
  const parsed = completionOf(missingDetails(member)).safeParse(form);
  if (!parsed.success) throw new Refusal(invalidInput(parsed.error.issues));
  const { first_name, last_name, country, birth_date } = parsed.data;
  const now = tx.clock.now();
  const fault = birth_date && birthDateFault(birth_date, utcDay(now));
  if (fault) throw new Refusal(invalidField('birth_date', fault));
  return updateMember(tx, memberId, {
    first_name,
    last_name,
    country,
    birth_date,
    consented_at: member.consented_at ?? now,
  });
}
