import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { lockMember, updateMember, type Member } from './members.ts';
import { confirmPassword, hashPassword } from './passwords.ts';
import { endOtherSessions, type Authenticated } from './sessions.ts';

/** Ends all that the old password had opened, except `keptSessionId`, and tells the member. Lock them first. */
export async function replacePassword(
  tx: Transaction,
  memberId: string,
  password_hash: string,
  keptSessionId?: string,
): Promise<Member> {
  const member = await updateMember(tx, memberId, {
    password_hash,
    temporary_password_until: null,
    temporary_password_used_at: null,
  });
  await tx.db.deleteFrom('reset_links').where('member_id', '=', memberId).execute();
  await endOtherSessions(tx, memberId, keptSessionId);
  await enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject: {
      en: 'Your {marketplace} password was changed',
      fr: 'Votre mot de passe {marketplace} a été modifié',
    },
    body: {
      en: 'The password of your {marketplace} account has just been changed, and your other devices were logged out.\n\nIf this was not you, reset your password from the login page now and contact the marketplace.',
      fr: 'Le mot de passe de votre compte {marketplace} vient d’être modifié, et vos autres appareils ont été déconnectés.\n\nSi ce n’était pas vous, réinitialisez-le dès maintenant depuis la page de connexion et contactez la place de marché.',
    },
  });
  return member;
}

export async function changePassword(
  context: Context,
  { member, sessionId }: Authenticated,
  oldPassword: string,
  newPassword: string,
): Promise<Member> {
  await confirmPassword(context, member, oldPassword);
  if (newPassword.normalize('NFKC') === oldPassword.normalize('NFKC'))
    throw new Refusal('password_unchanged');
  const hash = await hashPassword(newPassword);
  return transact(context, async (tx) => {
    // Another change or a reset may have run since the old password was checked.
    if ((await lockMember(tx, member.id)).password_hash !== member.password_hash)
      throw new Refusal('wrong_password');
    return replacePassword(tx, member.id, hash, sessionId);
  });
}
