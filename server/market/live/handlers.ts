import type { Handlers } from '#server/members/handler.ts';
import type { eventRoutes } from '#shared/contract/events.ts';
import { money } from '#shared/money/money.ts';
import { findPainting } from '../catalogue/paintings.ts';

export const eventHandlers: Handlers<typeof eventRoutes> = {
  async 'paintings.trades'(context, { painting_id, limit }) {
    const { id, currency } = await findPainting(context, painting_id);
    const rows = await context.db
      .selectFrom('trades')
      .select(['painting_id', 'seq', 'at as t', 'price', 'parts'])
      .where('painting_id', '=', id)
      .orderBy('seq', 'desc')
      .limit(limit)
      .execute();
    return { trades: rows.map((row) => ({ ...row, price: money(row.price, currency) })) };
  },
};
