import { readSite } from '#server/platform/content/content.ts';
import type { MessageRecord } from '#server/platform/content/tables.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { throttle } from '#server/platform/throttle.ts';
import type { ContactMessage } from '#shared/rules/contact.ts';
import type { Language } from '#shared/text.ts';
import { HOUR_MS } from '#shared/time.ts';

const ALLOWANCE = { times: 5, perMs: HOUR_MS };

const subject = { en: 'Contact form: {object}', fr: 'Formulaire de contact\u00a0: {object}' };
const body = {
  en: 'From: {first_name} {last_name}\nE-mail (not verified): {email}\nPhone: {phone}\n\n{message}',
  fr: 'De\u00a0: {first_name} {last_name}\nE-mail (non vérifié)\u00a0: {email}\nTéléphone\u00a0: {phone}\n\n{message}',
};

/** The sender gets no copy: anyone could otherwise have the marketplace mail their words to any address. */
export async function receiveMessage(
  context: Context,
  { first_name, last_name, email, phone, object, message }: ContactMessage,
  { address, language }: { address: string; language: Language },
): Promise<void> {
  const fields = { first_name, last_name, email, phone, object, message };
  await transact(context, async (tx) => {
    await throttle(tx, `contact:${address}`, ALLOWANCE);
    await tx.db
      .insertInto('contact_messages')
      .values({ ...fields, language, created_at: tx.clock.now() })
      .execute();
    const { email: to } = await readSite(tx);
    if (to === null) return;
    await enqueue(tx, language, {
      channel: 'email',
      to,
      subject,
      body,
      params: fields,
    });
  });
}

/** Newest first; without `all`, only those not yet handled. */
export function listMessages(
  { db }: Context,
  { limit, offset, all }: { limit: number; offset: number; all: boolean },
): Promise<MessageRecord[]> {
  const query = db
    .selectFrom('contact_messages')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset);
  return (all ? query : query.where('handled_at', 'is', null)).execute();
}

/** Marks all of them or, if one does not exist, none. Returns those that were still waiting. */
export async function markHandled({ db, clock }: Transaction, ids: readonly number[]): Promise<number[]> {
  const known = await db.selectFrom('contact_messages').select('id').where('id', 'in', ids).execute();
  const unknown = ids.find((id) => !known.some((row) => row.id === id));
  if (unknown !== undefined)
    throw new OperatorError({
      en: `There is no message #${unknown}.`,
      fr: `Le message n°\u00a0${unknown} n’existe pas.`,
    });
  const marked = await db
    .updateTable('contact_messages')
    .set({ handled_at: clock.now() })
    .where('id', 'in', ids)
    .where('handled_at', 'is', null)
    .returning('id')
    .execute();
  return marked.map(({ id }) => id);
}

/** Without `all`, only those not yet handled. */
export async function countMessages({ db }: Context, all = false): Promise<number> {
  const query = db.selectFrom('contact_messages').select((row) => row.fn.countAll<number>().as('count'));
  return Number(
    (await (all ? query : query.where('handled_at', 'is', null)).executeTakeFirstOrThrow()).count,
  );
}
