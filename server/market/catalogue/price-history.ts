import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { dayOf } from '#shared/books/series.ts';
import type { HeldPainting } from '#shared/contract/books.ts';
import { money, type Money } from '#shared/money/money.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { monthEndRates } from '../rates/rates.ts';

type Prices = HeldPainting['prices'];

/** The last day of each month from `first` (`YYYY-MM`) to the one before `today`'s. */
function* monthEnds(first: string, today: string): Generator<string> {
  const [year = 0, month = 1] = first.split('-').map(Number);
  for (let ahead = 0; ; ahead += 1) {
    const day = utcDay(Date.UTC(year, month + ahead, 0));
    if (day >= today) return;
    yield day;
  }
}

interface MonthMark {
  readonly painting_id: string;
  /** `YYYY-MM`. */
  readonly month: string;
  readonly price: number;
}

/** The mark at the end of each month since a painting's first, today's included. It seeks one row a month, not every day's. */
async function monthMarks({ db }: Context, ids: readonly string[], today: string): Promise<MonthMark[]> {
  const { first } = await db
    .selectFrom('paintings')
    .select(
      sql<number | null>`min((select min(day) from closing_marks where painting_id = paintings.id))`.as(
        'first',
      ),
    )
    .where('id', 'in', ids)
    .executeTakeFirstOrThrow();
  if (first === null) return [];
  const ends = [...monthEnds(utcDay(first * DAY_MS), today), today].map(
    (date) => sql`(${sql.lit(date.slice(0, 7))}, ${sql.lit(dayOf(Date.parse(date)))})`,
  );
  const { rows } = await sql<MonthMark | { price: null }>`
    with ends (month, last_day) as (values ${sql.join(ends)})
    select id as painting_id, month, (
      select price from closing_marks where painting_id = paintings.id and day <= last_day order by day desc limit 1
    ) as price
    from paintings cross join ends where id in (${sql.join(ids)}) order by last_day`.execute(db);
  return rows.filter((row) => row.price !== null);
}

/** Gives each painting its price at every month's end and today: its mark, or before its first trade, its latest valuation. */
export async function withMonthlyPrices<P extends { readonly id: string; readonly reference_price: Money }>(
  context: Context,
  paintings: readonly P[],
): Promise<(P & { prices: Prices })[]> {
  if (paintings.length === 0) return [];
  const { db } = context;
  const ids = paintings.map((painting) => painting.id);
  const today = utcDay(context.clock.now());
  const marked = Map.groupBy(await monthMarks(context, ids, today), (row) => row.painting_id);
  const valued = Map.groupBy(
    await db.selectFrom('valuations').selectAll().where('painting_id', 'in', ids).orderBy('day').execute(),
    (row) => row.painting_id,
  );
  const rateAt = await monthEndRates(context);

  return paintings.map((painting) => {
    const marks = (marked.get(painting.id) ?? []).map(({ month, price }) => [month, price] as const);
    const valuations = (valued.get(painting.id) ?? [])
      .map(({ day, part_price }) => [day.slice(0, 7), part_price] as const)
      .filter(([month]) => month < (marks[0]?.[0] ?? today));
    const byMonth = new Map([...valuations, ...marks]);
    const prices: Prices = [];
    let cents = 0;
    for (const date of monthEnds(byMonth.keys().next().value ?? today, today)) {
      const month = date.slice(0, 7);
      cents = byMonth.get(month) ?? cents;
      prices.push({ date, price: money(cents, painting.reference_price.currency), rate: rateAt(month) });
    }
    prices.push({ date: today, price: painting.reference_price, rate: rateAt(today.slice(0, 7)) });
    return { ...painting, prices };
  });
}
