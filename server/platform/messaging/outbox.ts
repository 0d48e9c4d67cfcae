import { fill, type Language, type Text, type TextParams } from '#shared/text.ts';
import { DAY_MS } from '#shared/time.ts';
import type { Transaction } from '../context.ts';
import { readSettings } from '../settings.ts';
import { toGsm } from './gsm.ts';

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

/**
 * Queues a message in the transaction that caused it, so it exists exactly when its cause does. A mail is signed with
 * the marketplace's name, and an SMS is respelled in the GSM alphabet.
 */
export async function enqueue(tx: Transaction, language: Language, message: Message): Promise<void> {
  const { db, clock, config } = tx;
  const { name: marketplace } = await readSettings(tx);
  const write = (text: Text): string => fill(text, { ...message.params, marketplace })[language];
  const now = clock.now();
  await db
    .insertInto('outbox')
    .values({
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
    })
    .execute();
}
