import { errors, jwtVerify, SignJWT } from 'jose';
import type { Selectable } from 'kysely';
import { CountedRefusal, sign, signToken, transact, type Context } from '#server/platform/context.ts';
import { secretCheck } from '#server/platform/http/secret.ts';
import { newId } from '#server/platform/random.ts';
import type { SignedIn, Tokens } from '#shared/contract/sessions.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import type { Member } from './members.ts';
import type { AccountTables } from './tables.ts';

export const ACCESS_TOKEN_MS = 15 * MINUTE_MS;
/** A sign-in ends after this long without a refresh. */
const SESSION_IDLE_MS = 90 * DAY_MS;
/** Once exchanged, a token of release 0.1.0 stays good this long, in case the reply was lost. */
const INHERITED_RETRY_MS = MINUTE_MS;

function accessKey(context: Context): Uint8Array {
  return Buffer.from(signToken(context, 'access key'), 'base64url');
}

/** Derived rather than stored, so the same successor can be handed out again without keeping it anywhere. */
function refreshToken(context: Context, sessionId: string, generation: number, signer = signToken): string {
  return `${sessionId}.${generation}.${signer(context, 'refresh token', sessionId, generation)}`;
}

interface Presented {
  readonly sessionId: string;
  readonly generation: number;
  /** Signed as release 0.1.0 did, with a secret that its backups hold. */
  readonly inherited: boolean;
}

async function readRefreshToken(context: Context, token: string): Promise<Presented | undefined> {
  const [sessionId = '', number] = token.split('.');
  const generation = Number(number);
  const isSignedBy = (signer: typeof signToken): boolean =>
    secretCheck(refreshToken(context, sessionId, generation, signer))(token);
  if (isSignedBy(signToken)) return { sessionId, generation, inherited: false };
  if (!isSignedBy(sign)) return undefined;
  const session = await context.db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', sessionId)
    .where('inherited_generation', 'is not', null)
    .executeTakeFirst();
  return session && { sessionId, generation, inherited: true };
}

function isCopied(
  presented: Presented,
  session: Selectable<AccountTables['sessions']>,
  now: number,
): boolean {
  if (presented.generation + 1 < session.generation) return true;
  if (!presented.inherited) return false;
  // Whoever forges one from a backup gets one guess at its number, and none once its terminal has come back.
  const last = session.inherited_generation ?? -1;
  const exchanged = session.generation > last && now - session.last_used_at > INHERITED_RETRY_MS;
  return presented.generation > last || exchanged;
}

async function issueTokens(
  context: Context,
  memberId: string,
  sessionId: string,
  generation: number,
): Promise<Tokens> {
  const access_token = await new SignJWT({ sid: sessionId })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(memberId)
    .setExpirationTime(new Date(context.clock.now() + ACCESS_TOKEN_MS))
    .sign(accessKey(context));
  return { access_token, refresh_token: refreshToken(context, sessionId, generation) };
}

export type Device = Pick<AccountTables['sessions'], 'device' | 'device_name' | 'address'>;

export async function startSession(context: Context, member: Member, device: Device): Promise<SignedIn> {
  if (member.disabled_at !== null) throw new Refusal('account_deactivated');
  const [id, now] = [newId(context.random), context.clock.now()];
  await context.db
    .insertInto('sessions')
    .values({
      id,
      member_id: member.id,
      generation: 0,
      ...device,
      created_at: now,
      last_used_at: now,
      expires_at: now + SESSION_IDLE_MS,
    })
    .execute();
  const tokens = await issueTokens(context, member.id, id, 0);
  return { ...tokens, member_id: member.id, iev: member.email_verified_at === null ? 0 : 1 };
}

/**
 * A used token gives the same successor until that successor is used, so a lost reply or two racing refreshes sign
 * nobody out. Any older token has been copied, and ends the sign-in for every holder.
 */
export async function refreshSession(context: Context, token: string, address: string): Promise<Tokens> {
  const presented = await readRefreshToken(context, token);
  if (!presented) throw new Refusal('token_unknown');
  const { sessionId } = presented;
  const generation = presented.generation + 1;
  const memberId = await transact(context, async ({ db, clock }) => {
    const session = await db
      .selectFrom('sessions')
      .selectAll()
      .where('id', '=', sessionId)
      .forUpdate()
      .executeTakeFirst();
    if (!session || session.expires_at <= clock.now()) throw new Refusal('token_unknown');
    const member = await db
      .selectFrom('members')
      .select('disabled_at')
      .where('id', '=', session.member_id)
      .executeTakeFirstOrThrow();
    if (member.disabled_at !== null) throw new Refusal('account_deactivated');
    if (isCopied(presented, session, clock.now())) {
      await db.deleteFrom('sessions').where('id', '=', sessionId).execute();
      throw new CountedRefusal('token_unknown');
    }
    await db
      .updateTable('sessions')
      .set({ generation, address, last_used_at: clock.now(), expires_at: clock.now() + SESSION_IDLE_MS })
      .where('id', '=', sessionId)
      .execute();
    return session.member_id;
  });
  return issueTokens(context, memberId, sessionId, generation);
}

export async function endSession(context: Context, token: string): Promise<void> {
  const presented = await readRefreshToken(context, token);
  if (presented) await context.db.deleteFrom('sessions').where('id', '=', presented.sessionId).execute();
}

/** Ends all of a member's sign-ins, or all but one. */
export async function endOtherSessions({ db }: Context, memberId: string, keptSessionId = ''): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('member_id', '=', memberId)
    .where('id', '!=', keptSessionId)
    .execute();
}

export async function forgetOldSessions({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('sessions').where('expires_at', '<=', clock.now()).execute();
}

export interface Authenticated {
  readonly member: Member;
  readonly sessionId: string;
}

/** Checks the sign-in on every call, so that ending one takes effect at once. */
export async function authenticate(context: Context, accessToken: string): Promise<Authenticated> {
  const { db, clock } = context;
  const { payload } = await jwtVerify<{ sid: string }>(accessToken, accessKey(context), {
    algorithms: ['HS256'],
    currentDate: new Date(clock.now()),
  }).catch((error: unknown) => {
    throw new Refusal(error instanceof errors.JWTExpired ? 'token_expired' : 'token_invalid');
  });
  const member = await db
    .selectFrom('members')
    .selectAll()
    .where('id', '=', db.selectFrom('sessions').select('member_id').where('id', '=', payload.sid))
    .executeTakeFirst();
  if (!member) throw new Refusal('token_unknown');
  if (member.disabled_at !== null) throw new Refusal('account_deactivated');
  return { member, sessionId: payload.sid };
}
