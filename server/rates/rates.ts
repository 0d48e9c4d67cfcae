import { sql } from 'kysely';
import type { Rate } from '#shared/money/rate.ts';
import { utcDay } from '#shared/time.ts';
import type { Context, Transaction } from '../platform/context.ts';
import type { DayRate } from './tables.ts';

const ROWS_PER_INSERT = 1000;

/** The latest rate published on or before today. */
export function currentRate({ db, clock }: Context): Promise<DayRate | undefined> {
  return db
    .selectFrom('rates')
    .selectAll()
    .where('day', '<=', utcDay(clock.now()))
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function rateNow(context: Context): Promise<Rate | null> {
  return (await currentRate(context))?.usd_per_euro ?? null;
}

/** The rate at the end of a month (`YYYY-MM`), or today's for this month. Null only if there are no rates at all. */
export type MonthEndRates = (month: string) => Rate | null;

/** Months before the first rate take the first. */
export async function monthEndRates({ db, clock }: Context): Promise<MonthEndRates> {
  const monthEnds = db
    .selectFrom('rates')
    .select((row) => row.fn.max('day').as('day'))
    .where('day', '<=', utcDay(clock.now()))
    .groupBy(sql`substr(day, 1, 7)`);
  const rates = await db
    .selectFrom('rates')
    .selectAll()
    .where('day', 'in', monthEnds)
    .orderBy('day', 'desc')
    .execute();
  return (month) => (rates.find(({ day }) => day <= `${month}-31`) ?? rates.at(-1))?.usd_per_euro ?? null;
}

/** Adds or corrects rates. Past purchases keep the rate that they were made at. */
export async function storeRates({ db }: Transaction, rates: readonly DayRate[]): Promise<void> {
  if (rates.some((rate) => rate.made_up === 0))
    await db.deleteFrom('rates').where('made_up', '=', 1).execute();
  for (let start = 0; start < rates.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto('rates')
      .values(rates.slice(start, start + ROWS_PER_INSERT))
      .onConflict((conflict) =>
        conflict.column('day').doUpdateSet((row) => ({ usd_per_euro: row.ref('excluded.usd_per_euro') })),
      )
      .execute();
  }
}
