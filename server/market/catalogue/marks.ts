import type { Context, Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { dayOf, nearestMidnight } from '#shared/books/series.ts';
import { Market } from '#shared/parts.ts';
import { DAY_MS } from '#shared/time.ts';
import { fireAlerts } from '../alerts/firing.ts';
import { findPainting, type PaintingRecord } from './paintings.ts';

/** The mark weighs one part in this many, and at least `LEAST_WEIGHT` parts, so that no single part can move it. */
export const PARTS_PER_WEIGHT = 50;
export const LEAST_WEIGHT = 3;

interface Weighed {
  readonly price: number;
  readonly parts: number;
}

/** The price of the middle part, or the lower of the two middle ones. */
function middlePrice(weighed: readonly Weighed[], weight: number): number {
  let passed = 0;
  const middle = weighed
    .toSorted((a, b) => a.price - b.price)
    .find(({ parts }) => 2 * (passed += parts) >= weight);
  if (!middle) throw new RangeError('The parts fall short of their weight');
  return middle.price;
}

function weightOf({ total_parts }: Pick<PaintingRecord, 'total_parts'>): number {
  return Math.max(LEAST_WEIGHT, Math.ceil(total_parts / PARTS_PER_WEIGHT));
}

/**
 * The middle price of the newest trades that cover 2% of the parts, up to the trade `through`. The base price fills
 * any weight that is missing.
 */
async function markOf(
  { db }: Context,
  { id, total_parts, market, issue_price, base_price, mark_from }: PaintingRecord,
  through?: number,
): Promise<Pick<PaintingRecord, 'mark' | 'mark_from'>> {
  if (market !== Market.resale) return { mark: issue_price, mark_from };
  const weight = weightOf({ total_parts });
  const trades = await db
    .selectFrom('trades')
    .select(['seq', 'price', 'parts'])
    .where('painting_id', '=', id)
    .where('seq', '>=', mark_from)
    .$if(through !== undefined, (query) => query.where('seq', '<=', through ?? 0))
    .orderBy('seq', 'desc')
    .limit(weight)
    .execute();
  const weighed = [];
  let missing = weight;
  for (const trade of trades) {
    if (missing === 0) break;
    weighed.push({ ...trade, parts: Math.min(trade.parts, missing) });
    missing = Math.max(0, missing - trade.parts);
  }
  return {
    mark: middlePrice([...weighed, { price: base_price, parts: missing }], weight),
    mark_from: weighed.at(-1)?.seq ?? mark_from,
  };
}

/** The mark as it stood when this day began, in UTC. */
export function openingMark(
  painting: Pick<PaintingRecord, 'mark' | 'opening_mark' | 'opening_day'>,
  now: number,
): number {
  return painting.opening_day === dayOf(now) ? painting.opening_mark : painting.mark;
}

/** A painting's mark at the UTC midnight that starts `day`. */
export async function markAtMidnight(
  { db }: Context,
  painting: PaintingRecord,
  day: number,
): Promise<number> {
  if ((painting.opening_day ?? 0) <= day) return openingMark(painting, day * DAY_MS);
  const close = await db
    .selectFrom('closing_marks')
    .select('price')
    .where('painting_id', '=', painting.id)
    .where('day', '<', day)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  return close?.price ?? painting.base_price;
}

async function markBefore(context: Context, painting: PaintingRecord, instant: number): Promise<number> {
  const trades = context.db.selectFrom('trades').where('painting_id', '=', painting.id);
  const last = await trades
    .select('seq')
    .where('at', '<', instant)
    .orderBy('at', 'desc')
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  const counted = await trades
    .select(({ fn }) => fn.sum('parts').as('parts'))
    .where('seq', '>=', painting.mark_from)
    .executeTakeFirstOrThrow();
  // While the trades that count fall short of the weight, any older ones are from before a mark set by hand.
  const mark_from = Number(counted.parts) < weightOf(painting) ? painting.mark_from : 0;
  return (await markOf(context, { ...painting, mark_from }, last?.seq ?? 0)).mark;
}

/**
 * Marks are stored at each midnight UTC. These are the marks at `instant` of the paintings that traded between it
 * and the nearest such midnight, worked out again from the trades.
 */
export async function marksBetweenMidnights(
  context: Context,
  ids: readonly string[],
  instant: number,
): Promise<Map<string, number>> {
  const marks = new Map<string, number>();
  const midnight = nearestMidnight(instant) * DAY_MS;
  if (ids.length === 0 || midnight === instant) return marks;
  const traded = await context.db
    .selectFrom('paintings')
    .selectAll()
    .where('id', 'in', ids)
    .where('market', '=', Market.resale)
    .where((query) =>
      query.exists(
        query
          .selectFrom('trades')
          .select('seq')
          .whereRef('painting_id', '=', 'paintings.id')
          .where('at', '>=', Math.min(instant, midnight))
          .where('at', '<', Math.max(instant, midnight)),
      ),
    )
    .execute();
  for (const painting of traded) marks.set(painting.id, await markBefore(context, painting, instant));
  return marks;
}

/** Works a locked painting's mark out again, after trades or with `changes` to what it rests on. */
export async function updateMark(
  tx: Transaction,
  paintingId: string,
  changes: Partial<
    Pick<
      PaintingRecord,
      'issue_price' | 'priced' | 'base_price' | 'marked_by_hand' | 'mark_from' | 'opening_mark'
    >
  > = {},
): Promise<void> {
  const { db, clock } = tx;
  const painting = await findPainting(tx, paintingId);
  const marked = await markOf(tx, { ...painting, ...changes });
  const day = dayOf(clock.now());
  await db
    .updateTable('paintings')
    .set({ opening_mark: openingMark(painting, clock.now()), opening_day: day, ...changes, ...marked })
    .where('id', '=', paintingId)
    .execute();
  // Until its first trade, a painting's past prices are its valuations.
  if (painting.trade_count > 0) {
    await db
      .insertInto('closing_marks')
      .values({ painting_id: paintingId, day, price: marked.mark })
      .onConflict((conflict) => conflict.columns(['painting_id', 'day']).doUpdateSet({ price: marked.mark }))
      .execute();
  }
  if (painting.has_alerts) await fireAlerts(tx, paintingId);
  await recordEvent(tx, { kind: 'painting', painting_id: paintingId });
}

/** Sets a locked painting's mark, and the band around it, by hand: earlier trades no longer count. */
export function setMark(
  tx: Transaction,
  { id, market, trade_count }: PaintingRecord,
  price: number,
): Promise<void> {
  return updateMark(tx, id, {
    ...(market === Market.resale ? { marked_by_hand: 1 } : { issue_price: price, priced: 1 }),
    base_price: price,
    opening_mark: price,
    mark_from: trade_count + 1,
  });
}

/** A painting's base price is its latest valuation, until members trade it among themselves or its mark is set by hand. */
export async function followValuations(tx: Transaction, paintingId: string): Promise<void> {
  const { db } = tx;
  const { market, issue_price, marked_by_hand } = await findPainting(tx, paintingId);
  const resale = db
    .selectFrom('trades')
    .select('seq')
    .where('painting_id', '=', paintingId)
    .where('seller_id', 'is not', null);
  if (market !== Market.resale || marked_by_hand || (await resale.limit(1).executeTakeFirst())) return;
  const latest = await db
    .selectFrom('valuations')
    .select('part_price')
    .where('painting_id', '=', paintingId)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  await updateMark(tx, paintingId, { base_price: latest?.part_price ?? issue_price });
}
