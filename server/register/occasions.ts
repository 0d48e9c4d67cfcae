// Votes, payouts and years' ends are found after the fact, and sealed as the ledger stood at that instant.
import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Log, Seal } from './tables.ts';

export type DueSeal = Pick<Seal, 'painting_id' | 'occasion' | 'reference' | 'at' | 'through_entry'>;

/** The last millisecond of a year, in UTC. */
export function endOfYear(year: number): number {
  return Date.UTC(year + 1, 0, 1) - 1;
}

/** The condition that `painting_id` is one of these. Without a list, any painting meets it. */
export function among(paintingIds: readonly string[] | undefined) {
  if (!paintingIds) return sql`1 = 1`;
  return paintingIds.length === 0 ? sql`1 = 0` : sql`painting_id in (${sql.join(paintingIds)})`;
}

/** Each posts its entry under the painting's lock, so the holders just before that entry are those who vote or are paid. */
async function dueAtEvents({ db }: Context, log: Log, paintingIds?: readonly string[]): Promise<DueSeal[]> {
  const { rows } = await sql<DueSeal>`
    select painting_id, occasion, event.reference, entry.at, entry.id - 1 as through_entry
    from (
      select painting_id, 'vote' as occasion, reference, 'hold' as step from offers
      union all select painting_id, 'payout', reference, 'post' from dividends
      union all select painting_id, 'payout', reference, 'post' from settlements
    ) as event
    cross join ledger_entries as entry
    where entry.reference = event.reference and entry.step = event.step
      and entry.id > ${log.after_entry} and ${among(paintingIds)}
      and not exists (select 1 from seals where log = ${log.number} and seals.reference = event.reference)`.execute(
    db,
  );
  return rows;
}

async function dueAtYearEnd(
  { db }: Context,
  log: Log,
  now: number,
  paintingIds?: readonly string[],
): Promise<DueSeal[]> {
  const at = endOfYear(new Date(now).getUTCFullYear() - 1);
  const { rows } = await sql<{ painting_id: string }>`
    select painting_id from (select id as painting_id from paintings where life = 'active') as painting
    where ${among(paintingIds)} and ${lastSealedAt(log)} < ${at}`.execute(db);
  if (rows.length === 0) return [];
  const last = await db
    .selectFrom('ledger_entries')
    .select('id')
    .where('at', '<=', at)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const through_entry = last?.id ?? 0;
  return rows.map(({ painting_id }) => ({
    painting_id,
    occasion: 'year',
    reference: null,
    at,
    through_entry,
  }));
}

/** The instant of the last seal begun for the row of `painting`, or null. */
export function lastSealedAt(log: Log) {
  return sql`(select at from seals where log = ${log.number} and seals.painting_id = painting.painting_id
              order by number desc limit 1)`;
}

/** The seals that past events call for and that are not begun yet, in the ledger's order. */
export async function dueSeals(
  context: Context,
  log: Log,
  now: number,
  paintingIds?: readonly string[],
): Promise<DueSeal[]> {
  const due = [
    ...(await dueAtYearEnd(context, log, now, paintingIds)),
    ...(await dueAtEvents(context, log, paintingIds)),
  ];
  return due.toSorted((one, other) => one.through_entry - other.through_entry);
}
