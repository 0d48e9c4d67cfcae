import type { Handlers } from '#server/members/handler.ts';
import { readSnapshot, type Context } from '#server/platform/context.ts';
import { periodStart, suitedInterval, type Interval } from '#shared/candles/periods.ts';
import type { candleRoutes } from '#shared/contract/candles.ts';
import { money, type Money } from '#shared/money/money.ts';
import { findArtist } from '../catalogue/artist-views.ts';
import { findPainting } from '../catalogue/paintings.ts';
import { readCandles } from './candles.ts';
import { artistIndex, closesSince } from './closes.ts';

const TRADES_THAT_DECIDE = 500;

async function intervalFor({ db }: Context, paintingId: string): Promise<Interval> {
  const latest = await db
    .selectFrom('trades')
    .select('at')
    .where('painting_id', '=', paintingId)
    .orderBy('seq', 'desc')
    .limit(TRADES_THAT_DECIDE)
    .execute();
  return suitedInterval(latest.map(({ at }) => at));
}

/** Counted from the first trade, since a primary sale ends and resale does not. */
async function lastPrimaryTrade(
  { db }: Context,
  paintingId: string,
  tradeCount: number,
): Promise<number | null> {
  const trades = db.selectFrom('trades').select(['seq', 'at']).where('painting_id', '=', paintingId);
  const firstResale = await trades.where('ask', 'is not', null).orderBy('seq').limit(1).executeTakeFirst();
  const last = await trades
    .where('seq', '=', firstResale ? firstResale.seq - 1 : tradeCount)
    .executeTakeFirst();
  return last?.at ?? null;
}

export const candleHandlers: Handlers<typeof candleRoutes> = {
  'candles.list': (context, { painting_id, limit, ...asked }) =>
    readSnapshot(context, async (snapshot) => {
      const { title_en, title_fr, currency, trade_count } = await findPainting(snapshot, painting_id);
      const interval = asked.interval ?? (await intervalFor(snapshot, painting_id));
      const before = asked.before === undefined ? undefined : periodStart(asked.before, interval);
      const found = await readCandles(snapshot, painting_id, { interval, before, limit: limit + 1 });
      const valuations = await snapshot.db
        .selectFrom('valuations')
        .selectAll()
        .where('painting_id', '=', painting_id)
        .orderBy('day')
        .execute();
      const price = (cents: number): Money => money(cents, currency);
      return {
        title: { en: title_en, fr: title_fr },
        currency,
        interval,
        candles: found.slice(-limit).map(({ t, open, high, low, close, parts }) => ({
          t,
          open: price(open),
          high: price(high),
          low: price(low),
          close: price(close),
          parts,
        })),
        more: found.length > limit,
        seq: trade_count,
        primary_until: await lastPrimaryTrade(snapshot, painting_id, trade_count),
        valuations: valuations.map(({ day, part_price }) => ({ date: day, price: price(part_price) })),
      };
    }),

  'candles.closes': (context, { painting_id, of, interval, from }) =>
    readSnapshot(context, async (snapshot) => {
      const painting = await findPainting(snapshot, painting_id);
      const start = periodStart(from, interval);
      const artist = of === 'artist' ? await findArtist(snapshot, painting.artist_id) : undefined;
      const { ids, line } = artist
        ? await artistIndex(snapshot, painting, interval, start)
        : { ids: [painting_id], line: await closesSince(snapshot, painting_id, interval, start) };
      return {
        name: { en: artist?.name ?? painting.title_en, fr: artist?.name ?? painting.title_fr },
        painting_ids: ids,
        points: line.map(({ t, value }) => ({ t, price: money(Math.round(value), painting.currency) })),
      };
    }),
};
