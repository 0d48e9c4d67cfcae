import { signToken, type Context, type Transaction } from '#server/platform/context.ts';
import { randomHex } from '#server/platform/random.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/time.ts';
import { findStaff, type Staff } from './staff.ts';

export const IDLE_MS = 30 * MINUTE_MS;
export const SESSION_MS = 12 * HOUR_MS;

export interface StaffSession {
  readonly staff: Staff;
  readonly token: string;
}

const hashOf = (context: Context, token: string): string => signToken(context, 'staff session', token);

export async function startSession(tx: Transaction, staff: Staff): Promise<StaffSession> {
  const [token, now] = [randomHex(tx.random, 64), tx.clock.now()];
  await tx.db
    .insertInto('staff_sessions')
    .values({ token_hash: hashOf(tx, token), staff_id: staff.id, created_at: now, used_at: now })
    .execute();
  await tx.db.updateTable('staff').set({ signed_in_at: now }).where('id', '=', staff.id).execute();
  return { staff, token };
}

/** Whose live session this is, with the role that they have now. */
export async function staffOfSession(context: Context, token: string): Promise<Staff | undefined> {
  const now = context.clock.now();
  const session = await context.db
    .selectFrom('staff_sessions')
    .select('staff_id')
    .where('token_hash', '=', hashOf(context, token))
    .where('used_at', '>', now - IDLE_MS)
    .where('created_at', '>', now - SESSION_MS)
    .executeTakeFirst();
  return session && findStaff(context, session.staff_id);
}

/** Writes once a minute at most, so that reading lists does not wait for SQLite's write lock. */
export async function keepAlive(context: Context, token: string): Promise<void> {
  const { db, clock } = context;
  const stale = await db
    .selectFrom('staff_sessions')
    .select('token_hash')
    .where('token_hash', '=', hashOf(context, token))
    .where('used_at', '<=', clock.now() - MINUTE_MS)
    .executeTakeFirst();
  if (!stale) return;
  await db
    .updateTable('staff_sessions')
    .set({ used_at: clock.now() })
    .where('token_hash', '=', stale.token_hash)
    .execute();
}

export async function endSession(context: Context, token: string): Promise<void> {
  await context.db.deleteFrom('staff_sessions').where('token_hash', '=', hashOf(context, token)).execute();
}

/** With the answers kept for their retries. */
export async function forgetOldStaffSessions({ db, clock }: Context): Promise<void> {
  for (const table of ['staff_sessions', 'staff_requests'] as const)
    await db
      .deleteFrom(table)
      .where('created_at', '<=', clock.now() - SESSION_MS)
      .execute();
}
