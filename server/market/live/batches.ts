import { toActivityRow } from '#server/ledger/activity.ts';
import type { Context } from '#server/platform/context.ts';
import { liveEvent, type LiveEvent } from '#shared/contract/events.ts';
import { money } from '#shared/money/money.ts';
import { describeAvailability } from '../catalogue/availability.ts';
import { publicPrice } from '../catalogue/paintings.ts';
import { depth } from '../trading/book.ts';

/** Events as JSON, written once for all the streams that get them. */
export interface Batch {
  readonly shared: readonly string[];
  /** By member. */
  readonly own: ReadonlyMap<string, readonly string[]>;
}

export function toJson(event: LiveEvent): string {
  return JSON.stringify(liveEvent.encode(event));
}

/** Each painting's figures as they are now, once, however often they changed. */
async function marketEvents(
  context: Context,
  changed: ReadonlySet<string>,
  books: ReadonlySet<string>,
): Promise<LiveEvent[]> {
  if (changed.size === 0) return [];
  const ids = [...changed];
  const paintings = await context.db.selectFrom('paintings').selectAll().where('id', 'in', ids).execute();
  const figuresOf = await describeAvailability(context, ids);
  const events: LiveEvent[] = [];
  for (const painting of paintings) {
    const painting_id = painting.id;
    const price = publicPrice(painting, 'mark');
    events.push({ type: 'painting', painting_id, price, ...figuresOf(painting) });
    if (!books.has(painting_id)) continue;
    const [asks, bids] = [await depth(context, painting, 'ASK'), await depth(context, painting, 'BID')];
    events.push({ type: 'book', painting_id, asks, bids });
  }
  return events;
}

/**
 * The events after `after`, up to `upTo`; those of a member only if they are among `listeners`. Undefined if some have
 * been pruned. Call it on a snapshot.
 */
export async function readBatch(
  context: Context,
  { after, upTo }: { after: number; upTo: number },
  listeners: ReadonlySet<string | undefined>,
): Promise<Batch | undefined> {
  const range = context.db
    .selectFrom('events')
    .where('events.seq', '>', after)
    .where('events.seq', '<=', upTo);
  const rows = await range.select(['kind', 'painting_id', 'member_id']).execute();
  if (rows.length !== upTo - after) return undefined;

  const changed = new Set<string>();
  const books = new Set<string>();
  const own = new Map<string, string[]>();
  const changes = new Map<string, Set<'orders' | 'alerts' | 'gifts'>>();
  const withActivity = new Set<string>();
  for (const { kind, painting_id, member_id } of rows) {
    if (painting_id !== null) changed.add(painting_id);
    if (painting_id !== null && kind === 'order') books.add(painting_id);
    if (member_id === null || !listeners.has(member_id)) continue;
    if (kind === 'order' || kind === 'alerts' || kind === 'gifts')
      changes.set(member_id, (changes.get(member_id) ?? new Set()).add(kind === 'order' ? 'orders' : kind));
    else withActivity.add(member_id);
  }
  for (const [memberId, types] of changes)
    own.set(
      memberId,
      [...types].map((type) => toJson({ type })),
    );

  if (withActivity.size > 0) {
    const activity = await range
      .innerJoin('activity', (join) =>
        join.onRef('activity.member_id', '=', 'events.member_id').onRef('activity.seq', '=', 'events.number'),
      )
      .innerJoin('members', 'members.id', 'events.member_id')
      .where('events.kind', '=', 'activity')
      .where('events.member_id', 'in', [...withActivity])
      .selectAll('activity')
      .select('members.currency')
      .orderBy('events.seq')
      .execute();
    for (const [memberId, records] of Map.groupBy(activity, (record) => record.member_id)) {
      const events = records.map((row) =>
        toJson({ type: 'activity', row: toActivityRow(row, row.currency) }),
      );
      own.set(memberId, [...events, ...(own.get(memberId) ?? [])]);
    }
  }

  const trades = await range
    .innerJoin('trades', (join) =>
      join.onRef('trades.painting_id', '=', 'events.painting_id').onRef('trades.seq', '=', 'events.number'),
    )
    .innerJoin('paintings', 'paintings.id', 'events.painting_id')
    .where('events.kind', '=', 'trade')
    .select(['trades.painting_id', 'trades.seq', 'trades.at as t', 'price', 'parts', 'currency'])
    .orderBy('events.seq')
    .execute();
  // A halt of the whole market changes every painting.
  const resets: LiveEvent[] = rows.some(({ kind }) => kind === 'market') ? [{ type: 'reset' }] : [];
  const offers: LiveEvent[] = rows.some(({ kind }) => kind === 'offers') ? [{ type: 'offers' }] : [];
  const notices: LiveEvent[] = rows.some(({ kind }) => kind === 'notices') ? [{ type: 'notices' }] : [];
  const shared = [
    ...resets,
    ...notices,
    ...offers,
    ...trades.map(({ currency, price, ...trade }): LiveEvent => ({
      type: 'trade',
      ...trade,
      price: money(price, currency),
    })),
    ...(await marketEvents(context, changed, books)),
  ];
  return { shared: shared.map(toJson), own };
}
