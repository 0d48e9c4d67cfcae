import type { Updateable } from 'kysely';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import type { Context } from '../context.ts';
import { Undeliverable, type Carrier, type Queued } from './carrier.ts';
import type { Channel } from './outbox.ts';
import { smtpCarrier } from './smtp.ts';
import type { MessagingTables } from './tables.ts';
import { twilioCarrier } from './twilio.ts';

const AT_ONCE = 10;
const FIRST_RETRY_MS = 5 * SECOND_MS;
/** How long a node that took a message has before another may try it, in case the first died. */
const LEASE_MS = 2 * MINUTE_MS;
const KEPT_MS = 30 * DAY_MS;

const carriers = { email: smtpCarrier, sms: twilioCarrier };

/** False on a hosted marketplace whose operator has not set that channel up. */
export function canSend(context: Context, channel: Channel): boolean {
  return context.config.practice || carriers[channel](context) !== undefined;
}

/** Returns what went wrong, if anything did. */
async function attempt({ db, clock }: Context, carry: Carrier, message: Queued): Promise<string | undefined> {
  const attempts = message.attempts + 1;
  const update = (was: number, changes: Updateable<MessagingTables['outbox']>): Promise<unknown> =>
    db
      .updateTable('outbox')
      .set(changes)
      .where('id', '=', message.id)
      .where('state', '=', 'PENDING')
      .where('attempts', '=', was)
      .returning('id')
      .executeTakeFirst();
  if (!(await update(message.attempts, { attempts, next_attempt_at: clock.now() + LEASE_MS })))
    return undefined;
  try {
    if (message.expires_at <= clock.now()) throw new Undeliverable('It expired before it could be delivered');
    await carry(message);
  } catch (error) {
    const last_error = error instanceof Error ? error.message : String(error);
    const next_attempt_at = clock.now() + Math.min(FIRST_RETRY_MS * 2 ** message.attempts, HOUR_MS);
    await update(
      attempts,
      error instanceof Undeliverable
        ? { last_error, state: 'FAILED', body: '' }
        : { last_error, next_attempt_at },
    );
    return last_error;
  }
  await update(attempts, { state: 'SENT', body: '' });
  return undefined;
}

/** Sends a channel's due messages, those that expire soonest first. Throws, for the log, if any could not be sent. */
export async function deliverDue(context: Context, channel: Channel): Promise<void> {
  const carry = carriers[channel](context);
  if (!carry || context.config.practice) return;
  for (;;) {
    const due = await context.db
      .selectFrom('outbox')
      .selectAll()
      .where('state', '=', 'PENDING')
      .where('channel', '=', channel)
      .where('next_attempt_at', '<=', context.clock.now())
      .orderBy('expires_at')
      .limit(AT_ONCE)
      .execute();
    const faults = (await Promise.all(due.map((message) => attempt(context, carry, message)))).filter(
      Boolean,
    );
    if (faults.length > 0) throw new Error(`${faults.length} not delivered by ${channel}: ${faults[0]}`);
    if (due.length < AT_ONCE) return;
  }
}

export async function forgetOldMessages({ db, clock }: Context): Promise<void> {
  await db
    .deleteFrom('outbox')
    .where('created_at', '<=', clock.now() - KEPT_MS)
    .execute();
}
