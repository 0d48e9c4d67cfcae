import { CountedRefusal, sign, type Context, type Transaction } from '#server/platform/context.ts';
import { canSend } from '#server/platform/messaging/delivery.ts';
import { enqueue, type Message } from '#server/platform/messaging/outbox.ts';
import { randomText } from '#server/platform/random.ts';
import { authenticatorOf } from '#server/platform/second-factor/authenticator.ts';
import { trySecondFactor } from '#server/platform/second-factor/check.ts';
import { throttle, throttled } from '#server/platform/throttle.ts';
import type { CodeSent } from '#shared/contract/accounts.ts';
import { failure, Refusal, type Failure } from '#shared/failures/failure.ts';
import { CODE_LENGTH } from '#shared/rules/fields.ts';
import type { Text } from '#shared/text.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { phoneOf, type Member } from './members.ts';
import type { AccountTables } from './tables.ts';

const CODE_LIFE_MS = 5 * MINUTE_MS;
export const RESEND_WAIT_MS = 30 * SECOND_MS;
const MAX_TRIES = 5;
const CODES_PER_MEMBER = { times: 60, perMs: HOUR_MS };

/** What a code is good for. A member has one live code for each purpose. */
export interface Challenge {
  readonly purpose: string;
  /** What it approves, such as an amount or a new address. It is no good for anything else. */
  readonly binding: string;
}

/** How a member gets a code. */
export interface Delivery {
  /** Its body holds `{code}`. */
  readonly message: Message | undefined;
  /** The code of their authenticator app is good in its place. */
  readonly authenticator?: boolean;
}

export interface CodeRequest extends Challenge, Delivery {
  /** When the same code went out moments ago: say so again, or refuse until the wait is over. */
  readonly ifJustSent: 'keep' | 'refuse';
}

function findCode(
  { db }: Context,
  memberId: string,
  purpose: string,
): Promise<AccountTables['codes'] | undefined> {
  return db
    .selectFrom('codes')
    .selectAll()
    .where('member_id', '=', memberId)
    .where('purpose', '=', purpose)
    .executeTakeFirst();
}

function bindingOf(context: Context, challenge: Challenge): string {
  return sign(context, 'code binding', challenge.binding);
}

function hashCode(context: Context, memberId: string, challenge: Challenge, code: string): string {
  return sign(context, 'code', memberId, challenge.purpose, challenge.binding, code);
}

/** For what moves money or parts: an SMS to the member's verified phone, their authenticator app, or either. */
export async function smsOrApp(context: Context, member: Member, body: Text): Promise<Delivery> {
  const authenticator = (await authenticatorOf(context, member.id)) !== undefined;
  const phone = member.phone_verified_at === null ? null : phoneOf(member);
  if (authenticator && !(phone && canSend(context, 'sms'))) return { message: undefined, authenticator };
  if (!phone) throw new Refusal('phone_unverified');
  return { message: { channel: 'sms', to: phone.code + phone.number, body }, authenticator };
}

/** Sends a locked member a new code, which replaces any other for that purpose. */
export async function sendCode(tx: Transaction, member: Member, request: CodeRequest): Promise<CodeSent> {
  const { purpose, message, authenticator } = request;
  if (message && !canSend(tx, message.channel)) throw new Refusal(`${message.channel}_unavailable`);
  const receipt = (sentAt: number): CodeSent => ({
    sent_to: message?.channel === 'sms' ? message.to.slice(-5) : (message?.to ?? ''),
    ...(authenticator && { authenticator }),
    code_expires_at: sentAt + CODE_LIFE_MS,
    resend_at: sentAt + RESEND_WAIT_MS,
  });
  const now = tx.clock.now();
  const binding = bindingOf(tx, request);
  const last = await findCode(tx, member.id, purpose);
  if (last?.binding === binding && now < last.sent_at + RESEND_WAIT_MS) {
    if (request.ifJustSent === 'keep' && last.tries < MAX_TRIES) return receipt(last.sent_at);
    throw throttled(last.sent_at + RESEND_WAIT_MS - now);
  }
  await throttle(tx, `codes ${member.id}`, CODES_PER_MEMBER);
  const code = randomText(tx.random, '0123456789', CODE_LENGTH);
  const fresh = {
    binding,
    hash: message ? hashCode(tx, member.id, request, code) : '',
    takes_authenticator: authenticator ? 1 : 0,
    tries: 0,
    sent_at: now,
  } as const;
  await tx.db
    .insertInto('codes')
    .values({ member_id: member.id, purpose, ...fresh })
    .onConflict((conflict) => conflict.columns(['member_id', 'purpose']).doUpdateSet(fresh))
    .execute();
  if (message) {
    const params = { ...message.params, code };
    await enqueue(tx, member.language, { ...message, params, goodForMs: CODE_LIFE_MS });
  }
  return receipt(now);
}

async function faultOf(
  tx: Transaction,
  stored: AccountTables['codes'],
  challenge: Challenge,
  code: string,
): Promise<Failure | undefined> {
  if (stored.hash === hashCode(tx, stored.member_id, challenge, code)) return undefined;
  // An app's code says nothing of what it approves, so it is good only for what was last asked.
  const takesApp = stored.takes_authenticator === 1 && stored.binding === bindingOf(tx, challenge);
  return takesApp ? trySecondFactor(tx, stored.member_id, code) : failure('code_wrong');
}

/** Uses up a locked member's code. A wrong one commits its counted try, so call this before any other write. */
export async function spendCode(
  tx: Transaction,
  member: Member,
  challenge: Challenge,
  code: string,
): Promise<void> {
  const { purpose } = challenge;
  const stored = await findCode(tx, member.id, purpose);
  if (!stored || stored.sent_at + CODE_LIFE_MS <= tx.clock.now()) throw new Refusal('code_expired');
  if (stored.tries >= MAX_TRIES) throw new Refusal('code_exhausted');
  const fault = await faultOf(tx, stored, challenge, code);
  if (fault) {
    const tries = stored.tries + 1;
    await tx.db
      .updateTable('codes')
      .set({ tries })
      .where('member_id', '=', member.id)
      .where('purpose', '=', purpose)
      .execute();
    throw new CountedRefusal(tries < MAX_TRIES ? fault : 'code_exhausted');
  }
  await tx.db.deleteFrom('codes').where('member_id', '=', member.id).where('purpose', '=', purpose).execute();
}

/** For when an address or number changes: whoever holds the old one must be left with nothing. */
export async function voidCodes({ db }: Transaction, memberId: string): Promise<void> {
  await db.deleteFrom('codes').where('member_id', '=', memberId).execute();
}

export async function forgetOldCodes({ db, clock }: Context): Promise<void> {
  await db
    .deleteFrom('codes')
    .where('sent_at', '<=', clock.now() - CODE_LIFE_MS)
    .execute();
}
