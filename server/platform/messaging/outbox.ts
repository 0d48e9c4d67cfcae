import type { Insertable } from 'kysely';
import { fill, type Language, type Text, type TextParams } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Transaction } from '../context.ts';
import { slicesOf } from '../database/slices.ts';
import { readSettings } from '../settings.ts';
import { toGsm } from './gsm.ts';
import type { MessagingTables } from './tables.ts';

const DEFAULT_LIFE_MS = 3 * DAY_MS;

export type Channel = 'email' | 'sms';

/** In its subject and body, `{marketplace}` stands for the marketplace's name. */
export type Message = {
  readonly to: string;
  readonly body: Text;
  /** Fill the other placeholders, in the same pass. Give here what a person typed, so that its braces stay text. */
  readonly params?: TextParams;
  /** How long it is worth retrying: a code that has expired is never delivered. */
  readonly goodForMs?: number;
} & ({ readonly channel: 'email'; readonly subject: Text } | { readonly channel: 'sms' });

/** A message as it waits in the outbox. A mail is signed with the marketplace's name, and an SMS is respelled in the GSM alphabet. */
function queued(
  { clock, config }: Transaction,
  marketplace: string,
  language: Language,
  message: Message,
): Insertable<MessagingTables['outbox']> {
  const write = (text: Text): string => fill(text, { ...message.params, marketplace })[language];
  const now = clock.now();
  return {
    channel: message.channel,
    recipient: message.to,
    subject: message.channel === 'email' ? write(message.subject) : null,
    body:
      message.channel === 'email' ? `${write(message.body)}\n\n${marketplace}` : toGsm(write(message.body)),
    created_at: now,
    expires_at: now + (message.goodForMs ?? DEFAULT_LIFE_MS),
    state: config.practice ? 'INBOX' : 'PENDING',
    attempts: 0,
    next_attempt_at: now,
  };
}

/** Queues messages in the transaction that caused them, so they exist exactly when their cause does. */
export async function enqueueAll(
  tx: Transaction,
  messages: readonly (readonly [Language, Message])[],
): Promise<void> {
  const { name } = await readSettings(tx);
  for (const slice of slicesOf(messages)) {
    const rows = slice.map((each) => queued(tx, name, ...each));
    await tx.db.insertInto('outbox').values(rows).execute();
  }
}

export function enqueue(tx: Transaction, language: Language, message: Message): Promise<void> {
  return enqueueAll(tx, [[language, message]]);
}
