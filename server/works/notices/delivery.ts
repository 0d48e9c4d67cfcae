import { recordEvent } from '#server/platform/events/log.ts';
import { enqueueAll } from '#server/platform/messaging/outbox.ts';
import type { TaskKind } from '#server/platform/tasks/tasks.ts';
import { DAY_MS } from '#shared/time.ts';
import { readNotices, standingNotices } from './listing.ts';

/** Longer than other mail. What expires soonest leaves first, so no code or receipt waits behind a notice. */
const GOOD_FOR_MS = 7 * DAY_MS;

const toHolders = {
  subject: { en: '“{work}”: {subject}', fr: '«\u00a0{work}\u00a0»\u00a0: {subject}' },
  body: {
    en: '{text}\n\nThis notice was sent to all who hold parts of “{work}”. It is also on the work’s page, in the app.',
    fr: '{text}\n\nCet avis est adressé à tous les détenteurs de parts de «\u00a0{work}\u00a0». Il figure aussi sur la page de l’œuvre, dans l’application.',
  },
};

const toEverybody = {
  subject: { en: '{marketplace}: {subject}', fr: '{marketplace}\u00a0: {subject}' },
  body: {
    en: '{text}\n\nThis notice was sent to all members. It is also in the app, under Today.',
    fr: '{text}\n\nCet avis est adressé à tous les membres. Il figure aussi dans l’application, sous Aujourd’hui.',
  },
};

/** Its items are members' ids. Each gets an alert and a mail, unless the notice has been withdrawn meanwhile. */
export const noticeDelivery: TaskKind<string> = {
  name: 'notice',
  async apply(tx, ids, { reference }) {
    const [notice] = await readNotices(standingNotices(tx).where('reference', '=', reference));
    if (!notice) return;
    const members = await tx.db
      .selectFrom('members')
      .select(['id', 'email', 'language'])
      .where('id', 'in', ids)
      .where('erased_at', 'is', null)
      .execute();
    if (members.length === 0) return;
    await tx.db
      .insertInto('notice_recipients')
      .values(members.map(({ id }) => ({ member_id: id, notice: reference })))
      .execute();
    for (const { id } of members) await recordEvent(tx, { kind: 'alerts', member_id: id });

    const { painting, subject, text } = notice;
    const mail = {
      channel: 'email',
      ...(painting ? toHolders : toEverybody),
      params: { subject, text, ...(painting && { work: painting.title }) },
      goodForMs: GOOD_FOR_MS,
    } as const;
    await enqueueAll(
      tx,
      members.map(({ email, language }) => [language, { ...mail, to: email }]),
    );
  },
};
