import type { Language, Text } from '#shared/text.ts';
import type { Transaction } from '../platform/context.ts';

export type Message = { readonly to: string; readonly body: Text } & (
  | { readonly channel: 'email'; readonly subject: Text }
  | { readonly channel: 'sms' }
);

/** Queues a message in the transaction that caused it, so it exists exactly when its cause does. */
export async function enqueue(
  { db, clock }: Transaction,
  language: Language,
  message: Message,
): Promise<void> {
  await db
    .insertInto('outbox')
    .values({
      channel: message.channel,
      recipient: message.to,
      subject: message.channel === 'email' ? message.subject[language] : null,
      body: message.body[language],
      created_at: clock.now(),
    })
    .execute();
}
