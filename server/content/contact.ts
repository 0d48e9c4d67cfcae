import type { ContactMessage } from '#shared/rules/contact.ts';
import { fill, type Language } from '#shared/text.ts';
import { HOUR_MS } from '#shared/time.ts';
import { enqueue } from '../messaging/outbox.ts';
import { transact, type Context } from '../platform/context.ts';
import { throttle } from '../platform/throttle.ts';
import { readSite } from './content.ts';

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
      subject: fill(subject, fields),
      body: fill(body, fields),
    });
  });
}
