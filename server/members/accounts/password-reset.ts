import { setTimeout as wait } from 'node:timers/promises';
import { sign, transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { randomHex } from '#server/platform/random.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { RESET_TOKEN_LENGTH, resetLink } from '#shared/rules/reset-link.ts';
import { HOUR_MS } from '#shared/time.ts';
import { passSecondFactor, type Arrival } from '../security/sign-ins.ts';
import { dropUnprovenIdentities } from '../social/sign-in.ts';
import { countAttempt, forgiveSignIns, type Attempt } from './attempts.ts';
import { findMemberByEmail, lockMember, type Member } from './members.ts';
import { replacePassword } from './password-change.ts';
import { hashPassword } from './passwords.ts';

/** Well above what storing a link takes, so the time of an answer does not tell whether one was stored. */
const ANSWER_AFTER_MS = 100;

/** Changes with the address or the password, whichever code changes them. */
function bindingOf(context: Context, member: Member): string {
  return sign(context, 'reset binding', member.email, member.email_verified_at, member.password_hash);
}

async function mailLink(tx: Transaction, member: Member): Promise<void> {
  const token = randomHex(tx.random, RESET_TOKEN_LENGTH);
  const link = resetLink(token);
  await tx.db
    .insertInto('reset_links')
    .values({
      hash: sign(tx, 'reset link', token),
      member_id: member.id,
      binding: bindingOf(tx, member),
      expires_at: tx.clock.now() + HOUR_MS,
    })
    .execute();
  await enqueue(tx, member.language, {
    channel: 'email',
    to: member.email,
    subject: {
      en: 'Reset your {marketplace} password',
      fr: 'Réinitialisez votre mot de passe {marketplace}',
    },
    body: {
      en: `To choose a new password, open this link or paste it into the app:\n\n${link}\n\nIt works once, for one hour. If you did not ask for it, ignore this message.`,
      fr: `Pour choisir un nouveau mot de passe, ouvrez ce lien ou collez-le dans l’application\u00a0:\n\n${link}\n\nIl ne sert qu’une fois, pendant une heure. Si vous ne l’avez pas demandé, ignorez ce message.`,
    },
  });
}

/** Earlier links stay good: otherwise anyone could void a member's link by asking for another. */
export async function requestReset(context: Context, attempt: Attempt): Promise<void> {
  await Promise.all([
    wait(ANSWER_AFTER_MS),
    transact(context, async (tx) => {
      await countAttempt(tx, 'forgot', attempt);
      const member = await findMemberByEmail(tx, attempt.email);
      if (member?.disabled_at === null) await mailLink(tx, member);
    }),
  ]);
}

/** The member whom a live link was sent to. With `email`, it must be their address. */
export async function openLink(
  context: Context,
  token: string,
  email?: string,
): Promise<Member & { expires_at: number }> {
  const link = await context.db
    .selectFrom('reset_links')
    .innerJoin('members', 'members.id', 'reset_links.member_id')
    .selectAll('members')
    .select(['reset_links.binding', 'reset_links.expires_at'])
    .where('reset_links.hash', '=', sign(context, 'reset link', token))
    .where('reset_links.expires_at', '>', context.clock.now())
    .where('members.disabled_at', 'is', null)
    .executeTakeFirst();
  if (!link || link.binding !== bindingOf(context, link) || (email ?? link.email) !== link.email)
    throw new Refusal('reset_link_invalid');
  return link;
}

export async function resetPassword(
  context: Context,
  attempt: Attempt,
  token: string,
  password: string,
  arrival: Arrival,
): Promise<void> {
  const { id } = await openLink(context, token, attempt.email);
  const hash = await hashPassword(password);
  await transact(context, async (tx) => {
    const member = await lockMember(tx, id);
    // Again under the lock, so that of two racing uses only one finds the link.
    await openLink(tx, token, attempt.email);
    await passSecondFactor(tx, member, arrival);
    await dropUnprovenIdentities(tx, member);
    await replacePassword(tx, id, hash);
  });
  await forgiveSignIns(context, attempt);
}

export async function forgetOldResetLinks({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('reset_links').where('expires_at', '<=', clock.now()).execute();
}
