import { sql } from 'kysely';
import type { Context, Transaction } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';
import { utcDay } from '#shared/time.ts';
import { staleAt } from './calendar.ts';
import type { DayRate } from './tables.ts';

/** The latest rate published on or before today. */
export async function currentRate(context: Context): Promise<DayRate | undefined> {
  return (await latestRates(context, 1))[0];
}

export async function rateNow(context: Context): Promise<Rate | null> {
  return (await currentRate(context))?.usd_per_euro ?? null;
}

/** Newest first, from today back. */
export function latestRates({ db, clock }: Context, limit: number): Promise<DayRate[]> {
  return db
    .selectFrom('rates')
    .selectAll()
    .where('day', '<=', utcDay(clock.now()))
    .orderBy('day', 'desc')
    .limit(limit)
    .execute();
}

export function isStale({ config, clock }: Context, { day, made_up }: DayRate): boolean {
  return !config.practice && made_up === 0 && clock.now() >= staleAt(day);
}

/** The rate at which money may be converted now: null if the latest is stale, or there is none. */
export async function freshRate(context: Context): Promise<Rate | null> {
  const current = await currentRate(context);
  return current && !isStale(context, current) ? current.usd_per_euro : null;
}

/** Today's rate for a new order, which is refused if it would convert with none, or at a stale one. */
export async function rateForOrder(
  context: Context,
  account: Currency,
  listing: Currency,
): Promise<Rate | null> {
  const current = await currentRate(context);
  if (account !== listing && !current) throw new Refusal('no_rate');
  if (account !== listing && current && isStale(context, current)) {
    const day = current.day.split('-').toReversed().join('/');
    throw new Refusal('stale_rate', { day });
  }
  return current?.usd_per_euro ?? null;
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
  for (const slice of slicesOf(rates)) {
    await db
      .insertInto('rates')
      .values(slice)
      .onConflict((conflict) =>
        conflict.column('day').doUpdateSet((row) => ({ usd_per_euro: row.ref('excluded.usd_per_euro') })),
      )
      .execute();
  }
}

export interface RateChanges {
  readonly added: number;
  readonly corrected: number;
  readonly unchanged: number;
  readonly first: DayRate;
  readonly last: DayRate;
}

/** Stores those of the ECB's rates, given oldest first, that are new or differ. */
export async function storeChanges(tx: Transaction, rates: readonly DayRate[]): Promise<RateChanges> {
  const [first, last] = [rates[0], rates.at(-1)];
  if (!first || !last) throw new RangeError('There is no rate to store');
  const rows = await tx.db
    .selectFrom('rates')
    .selectAll()
    .where('made_up', '=', 0)
    .where('day', '>=', first.day)
    .execute();
  const stored = new Map(rows.map(({ day, usd_per_euro }) => [day, usd_per_euro]));
  const changes = rates.filter(({ day, usd_per_euro }) => stored.get(day) !== usd_per_euro);
  await storeRates(tx, changes);
  const corrected = changes.filter(({ day }) => stored.has(day)).length;
  return {
    added: changes.length - corrected,
    corrected,
    unchanged: rates.length - changes.length,
    first,
    last,
  };
}
