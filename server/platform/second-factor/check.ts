import { failure, isRefusal, Refusal, type Failure } from '#shared/failures/failure.ts';
import { isRecoveryCode } from '#shared/rules/second-factor.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { CountedRefusal, type Transaction } from '../context.ts';
import { refund, throttle, type Allowance, type Use } from '../throttle.ts';
import { authenticatorOf, spendAppCode } from './authenticator.ts';
import { spendRecoveryCode } from './recovery-codes.ts';

const IN_A_ROW = { times: 5, perMs: 5 * MINUTE_MS };
const IN_A_DAY = { times: 20, perMs: DAY_MS };

/** Recovery codes are too long to guess, and are counted apart: they still work when the app's codes are held up. */
const WRONG_TRIES: Readonly<Record<'app' | 'recovery', readonly Allowance[]>> = {
  app: [IN_A_ROW, IN_A_DAY],
  recovery: [IN_A_ROW],
};

/**
 * Uses up a code from the owner's app, or a recovery code. Returns why it was not accepted, if it was not: throw that as
 * a `CountedRefusal`, so that the try counts.
 */
export async function trySecondFactor(
  tx: Transaction,
  owner: string,
  code: string,
): Promise<Failure | undefined> {
  const authenticator = await authenticatorOf(tx, owner);
  if (!authenticator) return failure('code_wrong');
  const kind = isRecoveryCode(code) ? 'recovery' : 'app';
  const uses: Use[] = [];
  try {
    for (const allowance of WRONG_TRIES[kind])
      uses.push(await throttle(tx, `${kind} codes ${allowance.perMs} ${owner}`, allowance));
  } catch (error) {
    if (isRefusal(error, 'throttled')) return error.failure;
    throw error;
  }
  const fault = await (kind === 'app'
    ? spendAppCode(tx, authenticator, code)
    : spendRecoveryCode(tx, owner, code));
  if (!fault) for (const use of uses) await refund(tx, use);
  return fault;
}

/** Lets through an owner who has no second factor. A wrong code commits its counted try, so call this before any other write. */
export async function requireSecondFactor(
  tx: Transaction,
  owner: string,
  code: string | null | undefined,
): Promise<void> {
  if (!(await authenticatorOf(tx, owner))) return;
  if (!code) throw new Refusal('second_factor_required');
  const fault = await trySecondFactor(tx, owner, code);
  if (fault) throw new CountedRefusal(fault);
}
