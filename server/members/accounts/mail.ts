import type { Expression } from 'kysely';
import type { Transaction } from '#server/platform/context.ts';
import { enqueueAll } from '#server/platform/messaging/outbox.ts';
import type { Text, TextParams } from '#shared/text.ts';

export interface Mail {
  readonly subject: Text;
  readonly body: Text;
  readonly params: TextParams;
}

/** Mails each of these members in their own language. `ids` is a list, or a query that gives one. */
export async function mailMembers(
  tx: Transaction,
  ids: readonly string[] | Expression<string>,
  mail: Mail,
): Promise<void> {
  const members = await tx.db
    .selectFrom('members')
    .select(['email', 'language'])
    .where('id', 'in', ids)
    .execute();
  await enqueueAll(
    tx,
    members.map(({ email, language }) => [language, { channel: 'email', to: email, ...mail }]),
  );
}
