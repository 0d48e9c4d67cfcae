import { passwordMatches } from '#server/members/accounts/passwords.ts';
import { CountedRefusal, sign, transact, type Context } from '#server/platform/context.ts';
import { networkOf } from '#server/platform/http/network.ts';
import { trySecondFactor } from '#server/platform/second-factor/check.ts';
import { refund, throttle } from '#server/platform/throttle.ts';
import { Refusal, type Failure } from '#shared/failures/failure.ts';
import type { OfficeCalls } from '#shared/office/api.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { startSession, type StaffSession } from './sessions.ts';
import { currentStaff } from './staff.ts';

const FROM_A_NETWORK = { times: 50, perMs: 15 * MINUTE_MS };
/** Counted for each network, so that a stranger cannot lock anybody out. */
const FOR_AN_ADDRESS = { times: 5, perMs: 15 * MINUTE_MS };

/** It does not say which of the three is wrong. */
const NOT_RECOGNISED: Failure = {
  status: 400,
  code: 'not_recognised',
  error: {
    en: 'The e-mail address, the password or the code is wrong.',
    fr: 'L’adresse e-mail, le mot de passe ou le code est erroné.',
  },
};

export async function signIn(
  context: Context,
  { email, password, code }: OfficeCalls['POST /sign-in']['body'],
  address: string,
): Promise<StaffSession> {
  const key = (...subject: string[]): string =>
    `staff sign-in ${sign(context, 'attempt', networkOf(address), ...subject)}`;
  const uses = await transact(context, async (tx) => [
    await throttle(tx, key(), FROM_A_NETWORK),
    await throttle(tx, key(email), FOR_AN_ADDRESS),
  ]);
  const found = await currentStaff(context).where('email', '=', email).executeTakeFirst();
  if (!(await passwordMatches(password, found?.password_hash)) || !found) throw new Refusal(NOT_RECOGNISED);

  return transact(context, async (tx) => {
    const staff = await currentStaff(tx).where('id', '=', found.id).forUpdate().executeTakeFirst();
    if (!staff || staff.password_hash !== found.password_hash) throw new Refusal(NOT_RECOGNISED);
    const fault = await trySecondFactor(tx, staff.id, code);
    if (fault) throw new CountedRefusal(fault.code === 'code_wrong' ? NOT_RECOGNISED : fault);
    for (const use of uses) await refund(tx, use);
    return startSession(tx, staff);
  });
}
