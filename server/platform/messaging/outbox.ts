import type { Language, Text } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Transaction } from '../context.ts';

const DEFAULT_LIFE_MS = 3 * DAY_MS;

export type Channel = 'email' | 'sms';

export type Message = {
  readonly to: string;
  readonly body: Text;
  /** How long it is worth retrying: a code that has expired is never delivered. */
  readonly goodForMs?: number;
} & ({ readonly channel: 'email'; readonly subject: Text } | { readonly channel: 'sms' });

/** Queues a message in the transaction that caused it, so it exists exactly when its cause does. */
export async function enqueue(
  { db, clock, config }: Transaction,
  language: Language,
  message: Message,
): Promise<void> {
  const now = clock.now();
  await db
    .insertInto('outbox')
    .values({
      channel: message.channel,
      recipient: message.to,
      subject: message.channel === 'email' ? message.subject[language] : null,
      body: message.body[language],
      created_at: now,
      expires_at: now + (message.goodForMs ?? DEFAULT_LIFE_MS),
      state: config.practice ? 'INBOX' : 'PENDING',
      attempts: 0,
      next_attempt_at: now,
    })
    .execute();
}
