import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { EstateState, ListedEstate } from '#shared/office/commands/estates.ts';

const state = sql<EstateState>`case
  when owed > 0 then 'owing'
  when shared_at is null then 'open'
  when exists (select 1 from balances where owner = estates.member_id and available + held > 0) then 'reopened'
  else 'shared' end`;

/** With `waiting`, only those that staff have something to do about. */
export async function countEstates({ db }: Context, waiting: boolean): Promise<number> {
  const { count } = await db
    .selectFrom('estates')
    .innerJoin('members', 'members.id', 'member_id')
    .select((row) => row.fn.countAll<number>().as('count'))
    .$if(waiting, (query) => query.where(state, '<>', 'shared'))
    .executeTakeFirstOrThrow();
  return count;
}

/** Those that wait come first. */
export function listEstates(
  { db }: Context,
  { limit, offset, memberId }: { limit: number; offset: number; memberId?: string },
): Promise<ListedEstate[]> {
  return db
    .selectFrom('estates')
    .innerJoin('members', 'members.id', 'member_id')
    .select(['email', 'died_on', state.as('state'), sql<string>`first_name || ' ' || last_name`.as('name')])
    .$if(memberId !== undefined, (query) => query.where('member_id', '=', memberId ?? ''))
    .orderBy(sql`${state} = 'shared'`)
    .orderBy('recorded_at', 'desc')
    .orderBy('member_id')
    .limit(limit)
    .offset(offset)
    .execute();
}
