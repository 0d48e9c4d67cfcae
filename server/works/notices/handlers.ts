import { sql } from 'kysely';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import type { Handlers } from '#server/members/handler.ts';
import type { noticeRoutes } from '#shared/contract/notices.ts';
import { countNotices, noticesOfPainting, readNotices, standingNotices } from './listing.ts';

export const noticeHandlers: Handlers<typeof noticeRoutes> = {
  /** Public, so that a buyer knows all that the sellers were told. */
  async 'notices.ofPainting'(context, { painting_id, ...page }) {
    const { id } = await findPainting(context, painting_id);
    return noticesOfPainting(context, id, page);
  },

  async 'notices.mine'(context, page, { member }) {
    const { db } = context;
    const received = db.selectFrom('notice_recipients').select('notice').where('member_id', '=', member.id);
    const held = db
      .selectFrom('balances')
      .select('asset')
      .where('owner', '=', member.id)
      .where(sql<number>`available + held`, '>', 0);
    const query = standingNotices(context).where((row) =>
      row.or([
        row('painting_id', 'is', null),
        row('painting_id', 'in', held),
        row('reference', 'in', received),
      ]),
    );
    const notices = await readNotices(query, page);
    const sent = new Set((await received.execute()).map(({ notice }) => notice));
    return {
      notices: notices.map((notice) => ({ ...notice, sent: sent.has(notice.id) })),
      total: await countNotices(query),
    };
  },
};
