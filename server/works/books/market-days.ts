import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { MarketDay } from '#shared/analytics/market-index.ts';

/** Of the days from `first` to `last`. */
async function readMarketDays({ db }: Context, first: number, last: number): Promise<MarketDay[]> {
  const { rows } = await sql<MarketDay>`
    select day, currency,
      sum(case when earlier is null then parts * price else 0 end) as joined,
      sum(parts * (price - coalesce(earlier, price))) as moved
    from (
      select marks.day, marks.price, paintings.currency, cast(paintings.total_parts as bigint) as parts, (
        select price from closing_marks where painting_id = paintings.id and day < marks.day order by day desc limit 1
      ) as earlier
      from paintings cross join closing_marks as marks
      where marks.painting_id = paintings.id and marks.day between ${first} and ${last}
    ) as closes
    group by day, currency`.execute(db);
  return rows.map((row) => ({ ...row, joined: Number(row.joined), moved: Number(row.moved) }));
}

/** Closed days never change and take every closing mark to read, so a node reads them once a day. */
const closedDays = new WeakMap<Context['db'], { today: number; moves: readonly MarketDay[] }>();

export async function marketDays(context: Context, today: number): Promise<MarketDay[]> {
  let closed = closedDays.get(context.db);
  // Yesterday is read each time, since a trade of its last instant may commit after midnight.
  if (closed?.today !== today) {
    closed = { today, moves: await readMarketDays(context, 0, today - 2) };
    closedDays.set(context.db, closed);
  }
  return [...closed.moves, ...(await readMarketDays(context, today - 1, today))];
}
