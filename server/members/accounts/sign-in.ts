import { transact, type Context } from '#server/platform/context.ts';
import type { SignedIn } from '#shared/contract/sessions.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { completeSignIn, passSecondFactor, type Arrival } from '../security/sign-ins.ts';
import { countAttempt, forgiveSignIns, type Attempt } from './attempts.ts';
import { findMemberByEmail, lockMember } from './members.ts';
import { currentHash, passwordMatches } from './passwords.ts';
import { spendTemporaryPassword } from './temporary-password.ts';

export async function signIn(
  context: Context,
  attempt: Attempt,
  password: string,
  arrival: Arrival,
): Promise<SignedIn> {
  const uses = await transact(context, (tx) => countAttempt(tx, 'sign-in', attempt));
  const found = await findMemberByEmail(context, attempt.email);
  if (!(await passwordMatches(password, found && currentHash(context, found))) || !found)
    throw new Refusal('wrong_credentials');
  await forgiveSignIns(context, attempt, uses);
  return transact(context, async (tx) => {
    // A reset that ran during the check has ended every sign-in, and this one must not slip in behind it.
    const member = await lockMember(tx, found.id);
    if (member.password_hash !== found.password_hash || member.email !== found.email)
      throw new Refusal('wrong_credentials');
    await passSecondFactor(tx, member, arrival);
    return completeSignIn(tx, await spendTemporaryPassword(tx, member), arrival);
  });
}
