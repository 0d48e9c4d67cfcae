import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { unfinishedTasks } from '#server/platform/tasks/tasks.ts';
import { noticeDelivery } from '#server/works/notices/delivery.ts';
import { countNotices, readNotices, type StoredNotice } from '#server/works/notices/listing.ts';
import { publishNotice, withdrawNotice } from '#server/works/notices/publishing.ts';
import type { ListedNotice, noticeCommands } from '#shared/office/commands/notices.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { paintingNamed } from './look-up.ts';
import { figures, table, utcTime } from './table.ts';

function listed(notice: StoredNotice, sending: readonly string[]): ListedNotice {
  const { id, t, painting, paintingNumber, subject, text, recipients, withdrawnAt } = notice;
  const progress = sending.includes(id) ? 'sending' : 'sent';
  return {
    reference: id,
    t: new Date(t).toISOString(),
    painting:
      painting && paintingNumber !== null
        ? { symbol: symbolOf(paintingNumber), title: painting.title }
        : null,
    subject,
    text,
    recipients,
    state: withdrawnAt === null ? progress : 'withdrawn',
  };
}

async function shown(context: Context, reference: string): Promise<ListedNotice> {
  const [notice] = await readNotices(context.db.selectFrom('notices').where('reference', '=', reference));
  if (!notice) throw new Error(`Notice ${reference} was not stored`);
  return listed(notice, await unfinishedTasks(context, noticeDelivery));
}

export const noticeHandlers: Handlers<typeof noticeCommands> = {
  'notices send': {
    async run(context, { painting, everybody, subject, text, subjectFr, textFr }, { commit }) {
      if (everybody === (painting !== undefined)) {
        throw new OperatorError(
          {
            en: 'Either name a painting, or send it to everybody.',
            fr: 'Désignez un tableau, ou bien envoyez l’avis à tous les membres.',
          },
          { field: 'everybody' },
        );
      }
      const draft = {
        paintingId: painting === undefined ? null : (await paintingNamed(context, painting)).id,
        subject: { en: subject, fr: subjectFr },
        text: { en: text, fr: textFr },
      };
      return commit(async (tx) => shown(tx, await publishNotice(tx, draft)));
    },
  },

  'notices withdraw': {
    run: (_context, input, { commit }) =>
      commit(async (tx) => {
        const reference = input.reference.toUpperCase();
        await withdrawNotice(tx, reference);
        return shown(tx, reference);
      }),
  },

  'notices list': {
    async run(context, { painting, limit, offset }) {
      let query = context.db.selectFrom('notices');
      if (painting !== undefined)
        query = query.where('painting_id', '=', (await paintingNamed(context, painting)).id);
      const notices = await readNotices(query, { limit, offset });
      const sending = await unfinishedTasks(context, noticeDelivery);
      return { notices: notices.map((notice) => listed(notice, sending)), total: await countNotices(query) };
    },
    print: ({ notices }) =>
      table(
        notices,
        {
          Reference: ({ reference }) => reference,
          Published: ({ t }) => utcTime(t),
          To: ({ painting }) => painting?.symbol ?? 'everybody',
          Members: figures(({ recipients }) => recipients),
          State: ({ state }) => state,
          Subject: ({ subject }) => subject.en,
        },
        'No notice has been sent.',
      ),
  },
};
