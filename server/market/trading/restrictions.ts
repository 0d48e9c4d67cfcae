import { lockMember, updateMember, type Member } from '#server/members/accounts/members.ts';
import { endOtherSessions } from '#server/members/accounts/sessions.ts';
import { closeRequest } from '#server/members/profile/disable-requests.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readReason } from '#server/platform/reason.ts';
import { cancelGiftsOf } from '../gifts/closing.ts';
import { cancelAllOrders } from './closing.ts';
import { release } from './release.ts';
import { lockReservation } from './reservations.ts';

const mails = {
  frozen: {
    subject: { en: 'Your account is frozen', fr: 'Votre compte est gelé' },
    body: {
      en: 'Your {marketplace} account is frozen. You can log in and read it, but you cannot buy, sell or withdraw, and any open orders are cancelled. Your parts and your money remain yours.\n\nReason: {reason}',
      fr: 'Votre compte {marketplace} est gelé. Vous pouvez vous connecter et le consulter, mais ni acheter, ni vendre, ni retirer, et vos éventuels ordres en cours sont annulés. Vos parts et votre argent restent à vous.\n\nMotif\u00a0: {reason}',
    },
  },
  unfrozen: {
    subject: { en: 'Your account is no longer frozen', fr: 'Votre compte n’est plus gelé' },
    body: {
      en: 'Your {marketplace} account is no longer frozen. Orders that were cancelled have not been placed again.',
      fr: 'Votre compte {marketplace} n’est plus gelé. Les ordres annulés n’ont pas été replacés.',
    },
  },
  enabled: {
    subject: { en: 'Your account is open again', fr: 'Votre compte est réactivé' },
    body: {
      en: 'Your {marketplace} account is open again, and you can log in.',
      fr: 'Votre compte {marketplace} est réactivé\u00a0: vous pouvez de nouveau vous connecter.',
    },
  },
};

/** Nothing is mailed to a disabled member. */
async function tell(tx: Transaction, member: Member, mail: keyof typeof mails): Promise<void> {
  if (member.disabled_at !== null) return;
  const params = { reason: member.frozen_reason ?? '' };
  await enqueue(tx, member.language, { channel: 'email', to: member.email, ...mails[mail], params });
}

export async function lockUnerased(tx: Transaction, memberId: string): Promise<Member> {
  const member = await lockMember(tx, memberId);
  if (member.erased_at === null) return member;
  throw new OperatorError({
    en: 'This account has been erased, for good.',
    fr: 'Ce compte a été effacé, définitivement.',
  });
}

/** Only undoing a death lifts what it imposed. */
async function lockLiving(tx: Transaction, memberId: string): Promise<Member> {
  const member = await lockUnerased(tx, memberId);
  const estate = tx.db.selectFrom('estates').select('died_on').where('member_id', '=', memberId);
  if (!(await estate.executeTakeFirst())) return member;
  throw new OperatorError({
    en: `The death of ${member.email} is recorded. If that is a mistake, undo it.`,
    fr: `Le décès de ${member.email} est enregistré. Si c’est une erreur, annulez-le.`,
  });
}

/** The member reads the reason. Follow it with `clearFromMarket`. Freezing again only changes the reason. */
export async function freezeAccount(tx: Transaction, memberId: string, reason: string): Promise<void> {
  const frozen_reason = readReason(reason);
  if ((await lockLiving(tx, memberId)).frozen_reason === frozen_reason) return;
  await tell(tx, await updateMember(tx, memberId, { frozen_reason }), 'frozen');
}

export async function unfreezeAccount(tx: Transaction, memberId: string): Promise<void> {
  const { email, frozen_reason } = await lockLiving(tx, memberId);
  if (frozen_reason === null)
    throw new OperatorError({ en: `${email} is not frozen.`, fr: `Le compte ${email} n’est pas gelé.` });
  await tell(tx, await updateMember(tx, memberId, { frozen_reason: null }), 'unfrozen');
}

/** Shuts a member out. Follow it with `clearFromMarket`. */
export async function disableAccount(tx: Transaction, memberId: string): Promise<void> {
  const member = await lockMember(tx, memberId);
  await updateMember(tx, memberId, { disabled_at: member.disabled_at ?? tx.clock.now() });
}

/** The sign-ins of before do not come back to life, nor does the request to be disabled. */
export async function enableAccount(tx: Transaction, memberId: string): Promise<void> {
  const { email, disabled_at } = await lockLiving(tx, memberId);
  if (disabled_at === null) {
    throw new OperatorError({
      en: `${email} is not disabled.`,
      fr: `Le compte ${email} n’est pas désactivé.`,
    });
  }
  await endOtherSessions(tx, memberId);
  await closeRequest(tx, memberId);
  await tell(tx, await updateMember(tx, memberId, { disabled_at: null }), 'enabled');
}

export function reservationsOf({ db }: Context, memberId: string): Promise<{ reference: string }[]> {
  return db
    .selectFrom('purchases')
    .select('reference')
    .where('member_id', '=', memberId)
    .where('state', '=', 'RESERVED')
    .execute();
}

/** Cancels a member's reservations, orders and gifts, one painting at a time. It is safe to run again. */
export async function clearFromMarket(context: Context, memberId: string): Promise<void> {
  for (const { reference } of await reservationsOf(context, memberId))
    await transact(context, async (tx) => release(tx, await lockReservation(tx, memberId, reference)));
  await cancelAllOrders(context, memberId, ['ASK', 'BID']);
  await cancelGiftsOf(context, memberId);
}
