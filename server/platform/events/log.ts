import { sql } from 'kysely';
import { HOUR_MS } from '#shared/time.ts';
import { transact, type Context, type Transaction } from '../context.ts';
import { slicesOf } from '../database/slices.ts';
import type { EventRecord } from './tables.ts';

/** A stream further behind than this, or than `KEPT_MS`, starts afresh. */
export const MAX_BEHIND = 20_000;
export const KEPT_MS = 24 * HOUR_MS;

type NewEvent = EventRecord & { at: number };

const unwritten = new WeakMap<Transaction['db'], Map<string, NewEvent>>();

/** A transaction's events are written together as it ends, its locks still held; repeats are dropped. */
export function recordEvent(
  { db, clock, replaying, bell, beforeCommit, afterCommit }: Transaction,
  { kind, painting_id = null, member_id = null, number = null }: Pick<NewEvent, 'kind'> & Partial<NewEvent>,
): Promise<void> {
  if (replaying) return Promise.resolve();
  const events = unwritten.get(db) ?? new Map<string, NewEvent>();
  if (events.size === 0) {
    unwritten.set(db, events);
    beforeCommit.add(async () => {
      for (const slice of slicesOf([...events.values()]))
        await db.insertInto('events').values(slice).execute();
    });
    afterCommit.add(bell.ring);
  }
  events.set(`${kind} ${painting_id} ${member_id} ${number}`, {
    kind,
    at: clock.now(),
    painting_id,
    member_id,
    number,
  });
  return Promise.resolve();
}

/** Something changed in what a member, or the issuer, has on a painting's book or has reserved. */
export function recordOrderEvent(
  tx: Transaction,
  { painting_id, member_id }: { painting_id: string; member_id: string | null },
): Promise<void> {
  return recordEvent(tx, { kind: 'order', painting_id, member_id });
}

export interface LogState {
  readonly epoch: string;
  readonly head: number;
  readonly pruned: number;
}

/**
 * Numbers the committed events, and says where the log then stands. Ids will not do: PostgreSQL commits them out of
 * order, so a reader would skip some. A painting's or a member's events are written under its lock, and keep their order.
 */
export async function advanceLog(context: Context): Promise<LogState> {
  const { waiting, ...state } = await context.db
    .selectFrom(['event_log', 'marketplace'])
    .select(['epoch', 'head', 'pruned'])
    .select((log) => log.selectFrom('events').select('id').where('seq', 'is', null).limit(1).as('waiting'))
    .executeTakeFirstOrThrow();
  if (waiting === null) return state;
  return transact(context, async ({ db }) => {
    const log = await db.selectFrom('event_log').selectAll().forUpdate().executeTakeFirstOrThrow();
    const { numAffectedRows } = await sql`
      update events set seq = ${log.head} + waiting.place
      from (select id, row_number() over (order by id) as place from events where seq is null) as waiting
      where events.id = waiting.id`.execute(db);
    const head = log.head + Number(numAffectedRows);
    await db.updateTable('event_log').set({ head }).execute();
    return { epoch: state.epoch, head, pruned: log.pruned };
  });
}

export async function pruneEvents(context: Context): Promise<void> {
  const { head } = await advanceLog(context);
  const { old } = await context.db
    .selectFrom('events')
    .select((event) => event.fn.max<number | null>('seq').as('old'))
    .where((event) =>
      event.or([event('at', '<', context.clock.now() - KEPT_MS), event('seq', '<=', head - MAX_BEHIND)]),
    )
    .executeTakeFirstOrThrow();
  if (old === null) return;
  await transact(context, async ({ db }) => {
    await db.updateTable('event_log').set({ pruned: old }).where('pruned', '<', old).execute();
    await db.deleteFrom('events').where('seq', '<=', old).execute();
  });
}
