import type { Transaction } from '#server/platform/context.ts';
import { violates } from '#server/platform/database/violations.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { sendCode, spendCode, voidCodes, type Challenge } from '../accounts/codes.ts';
import { requireNotFrozen } from '../accounts/frozen.ts';
import { findMemberByEmail, lockMember, updateMember, type Member } from '../accounts/members.ts';
import { endOtherSessions } from '../accounts/sessions.ts';
import { announce } from './announcements.ts';

const subject = { en: 'Confirm your new e-mail address', fr: 'Confirmez votre nouvelle adresse e-mail' };

const body = {
  en: 'The code that moves your {marketplace} account to this address is {code}. It is valid for 5 minutes.\n\nIf you did not ask for it, you can ignore this message.',
  fr: 'Le code qui associe cette adresse à votre compte {marketplace} est {code}. Il est valable 5 minutes.\n\nSi vous ne l’avez pas demandé, vous pouvez ignorer ce message.',
};

function challengeFor(email: string): Challenge {
  return { purpose: 'change e-mail', binding: email };
}

/** Changes nothing yet: the old address stays until the new one has shown its code. */
export async function startEmailChange(tx: Transaction, memberId: string, email: string): Promise<CodeSent> {
  const member = await lockMember(tx, memberId);
  if (email === member.email) throw new Refusal('email_unchanged');
  if (await findMemberByEmail(tx, email)) throw new Refusal('email_taken');
  const message = { channel: 'email', to: email, subject, body } as const;
  return sendCode(tx, member, { ...challengeFor(email), ifJustSent: 'keep', message });
}

export async function finishEmailChange(
  tx: Transaction,
  memberId: string,
  email: string,
  code: string,
): Promise<Member> {
  const before = await lockMember(tx, memberId);
  requireNotFrozen(before);
  await spendCode(tx, before, challengeFor(email), code);
  // One that was never verified may be a stranger's.
  if (before.email_verified_at !== null) {
    await tx.db
      .insertInto('former_emails')
      .values({ member_id: memberId, email: before.email })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const after = await updateMember(tx, memberId, { email, email_verified_at: tx.clock.now() }).catch(
    (error: unknown) => {
      throw violates(error, 'unique') ? new Refusal('email_taken') : error;
    },
  );
  // An address that was never verified may be a stranger's, who must not learn the right one.
  if (before.email_verified_at !== null) await announce(tx, before, 'email', email);
  await voidCodes(tx, memberId);
  await endOtherSessions(tx, memberId);
  return after;
}
