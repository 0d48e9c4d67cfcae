import { findPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { bid } from '#server/market/trading/bidding.ts';
import { crossing } from '#server/market/trading/book.ts';
import { cancelOrder } from '#server/market/trading/closing.ts';
import { sell } from '#server/market/trading/selling.ts';
import type { OrderRecord } from '#server/market/trading/tables.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import type { Random } from '#server/platform/random.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { money } from '#shared/money/money.ts';
import { SECOND_MS } from '#shared/time.ts';
import { between, oneOf } from './dice.ts';

export const TICK_CENTS = 5;
/** The prices that the simulated collectors keep on each side of a book. */
const LEVELS = 6;
/** They withdraw a quote further than this from the last price, in thousandths. */
const FURTHEST_QUOTE = 80;
/** They take a member's order that is within this of the last price, in thousandths, once it has waited a little. */
const FAIR = 30;
const HESITATION_MS = 8 * SECOND_MS;
/** A very large order is filled over several turns. */
const LARGEST_LOTS = 5;

type Side = OrderRecord['side'];

/** The simulated collectors at work. Their orders go through the same code as anyone's. */
export interface Desk {
  readonly context: Context;
  readonly dice: Random;
  readonly traders: readonly string[];
  /** Runs one order, in a transaction of its own or in the one under way. */
  readonly act: (order: (tx: Transaction) => Promise<unknown>) => Promise<unknown>;
}

const opposite = (side: Side): Side => (side === 'ASK' ? 'BID' : 'ASK');

export function lotOf(dice: Random, painting: PaintingRecord): number {
  return Math.ceil(between(dice, 300_00, 2500_00) / painting.issue_price);
}

/** One side of the book, best first. */
function sideOf({ context }: Desk, paintingId: string, side: Side): Promise<OrderRecord[]> {
  return crossing(context, paintingId, side, side === 'ASK' ? Number.MAX_SAFE_INTEGER : 0);
}

/** A refusal comes before any write, and only means that this collector sits this one out. */
async function attempt(desk: Desk, order: (tx: Transaction) => Promise<unknown>): Promise<void> {
  await desk.act(order).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
}

function isOurs({ traders }: Desk, order: OrderRecord): boolean {
  return traders.includes(order.member_id ?? '');
}

async function withdraw(desk: Desk, orders: readonly OrderRecord[]): Promise<void> {
  for (const { member_id, reference } of orders)
    await attempt(desk, (tx) => cancelOrder(tx, member_id ?? '', reference));
}

/** Has a collector who can afford it place an order. To sell, they must hold the parts. */
async function place(
  desk: Desk,
  painting: PaintingRecord,
  side: Side,
  cents: number,
  parts: number,
): Promise<void> {
  const able = await desk.context.db
    .selectFrom('balances')
    .select('owner')
    .where('owner', 'in', desk.traders)
    .where('asset', 'in', side === 'ASK' ? [painting.id] : ['USD', 'EURO'])
    .where('available', '>=', side === 'ASK' ? parts : 2 * cents * parts)
    .orderBy('available')
    .execute();
  if (able.length === 0 || cents <= 0) return;
  const { owner } = oneOf(desk.dice, able);
  const order = {
    painting_id: painting.id,
    total_part: parts,
    price: majorUnits(money(cents, painting.currency)),
  };
  await attempt(desk, (tx) => (side === 'ASK' ? sell : bid)(tx, owner, order));
}

/** Keeps a few asks above the last price and a few bids below it. */
export async function quote(desk: Desk, paintingId: string): Promise<void> {
  const painting = await findPainting(desk.context, paintingId);
  const last = painting.last_price ?? painting.mark;
  for (const side of ['ASK', 'BID'] as const) {
    const away = side === 'ASK' ? 1 : -1;
    const ours = (await sideOf(desk, paintingId, side)).filter((order) => isOurs(desk, order));
    const stale = ours.filter(
      (order, rank) => rank >= LEVELS || Math.abs(order.price - last) * 1000 > last * FURTHEST_QUOTE,
    );
    await withdraw(desk, stale);
    const kept = ours.filter((order) => !stale.includes(order));
    // The first new quote closes any gap that trades have left at the top of the book.
    const gap = Math.abs((kept[0]?.price ?? 0) - last) * 1000 > last * 10;
    const missing = Math.max(LEVELS - kept.length, Number(gap));
    for (let level = 0; level < missing; level += 1) {
      const thousandths = level === 0 && gap ? between(desk.dice, 2, 5) : between(desk.dice, 6, 45);
      const ticks = Math.ceil((last * thousandths) / 1000 / TICK_CENTS);
      await place(
        desk,
        painting,
        side,
        TICK_CENTS * (Math.round(last / TICK_CENTS) + away * ticks),
        lotOf(desk.dice, painting),
      );
    }
  }
}

/** Takes the best ask or the best bid, if it is near the last price, and then quotes again. */
export async function tradeOnce(desk: Desk, paintingId: string): Promise<void> {
  const painting = await findPainting(desk.context, paintingId);
  const side = oneOf(desk.dice, ['ASK', 'BID'] as const);
  const [best] = await sideOf(desk, paintingId, side);
  if (best && isFair(best, painting))
    await place(
      desk,
      painting,
      opposite(side),
      best.price,
      Math.min(best.open_parts, lotOf(desk.dice, painting)),
    );
  await quote(desk, paintingId);
}

/** Near the last price, or near the mark, at which a member sells by default. */
function isFair({ side, price }: OrderRecord, { last_price, mark }: PaintingRecord): boolean {
  return [last_price ?? mark, mark].some(
    (fair) => (side === 'ASK' ? price - fair : fair - price) * 1000 <= fair * FAIR,
  );
}

/** Fills members' fairly priced orders. Their own quotes that stand before one make way for it. */
export async function answerMembers(desk: Desk): Promise<void> {
  const { db, clock } = desk.context;
  const waiting = await db
    .selectFrom('orders')
    .selectAll()
    .where('member_id', 'in', db.selectFrom('members').select('id').where('id', 'not in', desk.traders))
    .where('state', '=', 'OPEN')
    .where('created_at', '<=', clock.now() - HESITATION_MS)
    .execute();
  for (const order of waiting) {
    const painting = await findPainting(desk.context, order.painting_id);
    if (!isFair(order, painting)) continue;
    const book = await sideOf(desk, painting.id, order.side);
    const upToIt = book.slice(0, book.findIndex(({ reference }) => reference === order.reference) + 1);
    await withdraw(
      desk,
      upToIt.filter((each) => isOurs(desk, each)),
    );
    const wanted = upToIt.reduce((count, each) => count + (isOurs(desk, each) ? 0 : each.open_parts), 0);
    const parts = Math.min(wanted, LARGEST_LOTS * lotOf(desk.dice, painting));
    if (parts > 0) await place(desk, painting, opposite(order.side), order.price, parts);
    await quote(desk, painting.id);
  }
}
