import { transact } from '#server/platform/context.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { noticeDelivery } from '#server/works/notices/delivery.ts';
import { publishNotice } from '#server/works/notices/publishing.ts';

/** Publishes a notice and sends it to the end. With no painting it goes to everybody. */
export async function sendNotice({ context }, paintingId, subject, text = 'Some words.') {
  const draft = {
    paintingId,
    subject: { en: subject, fr: `FR ${subject}` },
    text: { en: text, fr: `FR ${text}` },
  };
  const reference = await transact(context, (tx) => publishNotice(tx, draft));
  await runTask(context, noticeDelivery, reference);
  return reference;
}
