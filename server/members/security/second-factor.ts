import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import {
  authenticatorOf,
  confirmAuthenticator,
  removeAuthenticator,
  startAuthenticator,
} from '#server/platform/second-factor/authenticator.ts';
import { requireSecondFactor } from '#server/platform/second-factor/check.ts';
import { issueRecoveryCodes } from '#server/platform/second-factor/recovery-codes.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { invalidField } from '#shared/rules/messages.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { lockMember, type Member } from '../accounts/members.ts';
import { confirmPassword } from '../accounts/passwords.ts';
import { endOtherSessions, type Authenticated } from '../accounts/sessions.ts';
import { announce } from '../profile/announcements.ts';

export const RECENT_SIGN_IN_MS = 15 * MINUTE_MS;

async function confirmAnyPassword(context: Context, member: Member, password?: string): Promise<void> {
  if (member.password_hash === null) return;
  if (password === undefined) throw new Refusal(invalidField('password', 'required'));
  await confirmPassword(context, member, password);
}

async function requireRecentSignIn({ db, clock }: Context, sessionId: string): Promise<void> {
  const recent = await db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', sessionId)
    .where('created_at', '>', clock.now() - RECENT_SIGN_IN_MS)
    .executeTakeFirst();
  if (!recent) throw new Refusal('sign_in_too_old');
}

/** The app will confirm withdrawals, so a terminal left open is not enough to add one. */
export async function startSetup(
  context: Context,
  { member, sessionId }: Authenticated,
  password: string | undefined,
): Promise<{ secret: string; uri: string }> {
  await confirmAnyPassword(context, member, password);
  if (member.password_hash === null) await requireRecentSignIn(context, sessionId);
  return transact(context, async (tx) =>
    startAuthenticator(tx, member.id, (await lockMember(tx, member.id)).email),
  );
}

/** Returns the recovery codes. The other sign-ins end, since none of them has passed this factor. */
export async function finishSetup(
  tx: Transaction,
  { member: { id }, sessionId }: Authenticated,
  code: string,
): Promise<string[]> {
  const member = await lockMember(tx, id);
  await confirmAuthenticator(tx, id, code);
  await endOtherSessions(tx, id, sessionId);
  await announce(tx, member, 'authenticatorAdded');
  return issueRecoveryCodes(tx, id);
}

/** Runs `work` on the locked member, once they have given their password and a code. */
export async function withBothFactors<T>(
  context: Context,
  member: Member,
  given: { readonly password?: string | undefined; readonly second_factor: string },
  work: (tx: Transaction, locked: Member) => Promise<T>,
): Promise<T> {
  await confirmAnyPassword(context, member, given.password);
  return transact(context, async (tx) => {
    const locked = await lockMember(tx, member.id);
    if (!(await authenticatorOf(tx, member.id))) throw new Refusal('no_second_factor');
    await requireSecondFactor(tx, member.id, given.second_factor);
    return work(tx, locked);
  });
}

export async function removeSecondFactor(tx: Transaction, locked: Member): Promise<void> {
  if (!(await authenticatorOf(tx, locked.id))) throw new Refusal('no_second_factor');
  await removeAuthenticator(tx, locked.id);
  await announce(tx, locked, 'authenticatorRemoved');
}

export async function renewRecoveryCodes(tx: Transaction, locked: Member): Promise<string[]> {
  await announce(tx, locked, 'recoveryCodesRenewed');
  return issueRecoveryCodes(tx, locked.id);
}
