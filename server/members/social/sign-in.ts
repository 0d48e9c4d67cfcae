import { CountedRefusal, sign, transact, type Context, type Transaction } from '#server/platform/context.ts';
import { networkOf } from '#server/platform/http/network.ts';
import { canSend } from '#server/platform/messaging/delivery.ts';
import { throttle } from '#server/platform/throttle.ts';
import type { RouteRequest } from '#shared/contract/route.ts';
import type { SignedIn } from '#shared/contract/sessions.ts';
import type { socialRoutes } from '#shared/contract/social.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { HOUR_MS } from '#shared/time.ts';
import { sendEmailCode } from '../accounts/email-verification.ts';
import { addMember, findMemberByEmail, lockMember, type Member, type Welcome } from '../accounts/members.ts';
import type { Caller } from '../handler.ts';
import { completeSignIn, passSecondFactor } from '../security/sign-ins.ts';
import { verifyIdToken, type Identity } from './id-token.ts';
import { giveBackNonce, spendNonce } from './nonces.ts';

export const ACCOUNTS_PER_NETWORK = { times: 20, perMs: HOUR_MS };

function findMember({ db }: Context, { issuer, subject }: Identity): Promise<Member | undefined> {
  return db
    .selectFrom('social_identities')
    .innerJoin('members', 'members.id', 'social_identities.member_id')
    .selectAll('members')
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst();
}

/** An address that already has an account is refused, whoever vouches for it. */
async function openAccount(
  tx: Transaction,
  { issuer, subject, email, vouched, first_name, last_name }: Identity,
  choices: Pick<Member, 'currency' | 'language'>,
): Promise<Member> {
  if (email === undefined) throw new Refusal('social_no_email');
  const holder = await findMemberByEmail(tx, email);
  if (holder) throw new Refusal(holder.password_hash === null ? 'social_other_credential' : 'email_taken');
  const now = tx.clock.now();
  const member = await addMember(tx, {
    email,
    first_name,
    last_name,
    ...choices,
    email_verified_at: vouched ? now : null,
  });
  await tx.db
    .insertInto('social_identities')
    .values({ issuer, subject, member_id: member.id, created_at: now })
    .execute();
  if (!vouched && canSend(tx, 'email')) await sendEmailCode(tx, member.id, 'keep');
  return member;
}

export async function signInWithProvider(
  context: Context,
  { token, token_type, curr = 'USD', lang, ...more }: RouteRequest<(typeof socialRoutes)['social.signIn']>,
  { language, address }: Pick<Caller, 'language' | 'address'>,
  welcome: Welcome,
): Promise<SignedIn> {
  const identity = await verifyIdToken(context, token_type, token);
  return transact(context, async (tx) => {
    await spendNonce(tx, token_type, identity.nonce);
    const known = await findMember(tx, identity);
    // A simulated provider believes anyone, so it stops opening an account once that has a password.
    if (tx.config.practice && known?.password_hash) throw new Refusal('email_taken');
    if (known) {
      const arrival = { ...more, method: token_type, address };
      const locked = await lockMember(tx, known.id);
      await passSecondFactor(tx, locked, arrival).catch(async (error: unknown) => {
        // A mistyped code is committed, but must not send the member back to the provider.
        if (error instanceof CountedRefusal) await giveBackNonce(tx, identity.nonce);
        throw error;
      });
      return completeSignIn(tx, locked, arrival);
    }
    await throttle(tx, `social accounts ${sign(tx, 'attempt', networkOf(address))}`, ACCOUNTS_PER_NETWORK);
    const member = await openAccount(tx, identity, { currency: curr, language: lang ?? language });
    await welcome(tx, member);
    return completeSignIn(tx, member, { ...more, method: 'registration', address });
  });
}

/**
 * For when someone proves by mail that an unverified address is theirs. Whoever opened the account through a
 * provider never proved it, and must not keep a way in.
 */
export async function dropUnprovenIdentities({ db }: Transaction, member: Member): Promise<void> {
  if (member.email_verified_at === null)
    await db.deleteFrom('social_identities').where('member_id', '=', member.id).execute();
}
