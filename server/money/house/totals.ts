import { sql, type RawBuilder } from 'kysely';
import { isMoney, type Check } from '#server/ledger/check.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { slicesOf } from '#server/platform/database/slices.ts';
import { transactAndRest } from '#server/platform/tasks/tasks.ts';
import { DAY_MS } from '#shared/time.ts';
import { bookAt } from './books.ts';
import { lockHouse } from './lock.ts';
import type { HouseTables } from './tables.ts';

// Platform books keep no running balance, which every trade would have to lock. A job totals their entries by day
// instead, and a reader adds the few that it has not reached. So the figures are exact, whether or not it has run.

const ENTRIES_PER_STEP = 2000;
const STEPS_PER_RUN = 25;

type Database = Pick<Context, 'db'>;
export type BookDay = HouseTables['book_days'];
export type BookTotal = Omit<BookDay, 'day'>;

/** The money that the chosen entries moved from one book to another: `from_name`, `to_name`, `currency`, `amount`, `day`. */
export function movements(chosen: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    select * from (
      select ${bookAt('from')} as from_name, ${bookAt('to')} as to_name, asset as currency, amount,
        at - at % ${sql.lit(DAY_MS)} as day, entry_id, reference, kind
      from ledger_entries join ledger_transfers on entry_id = id where ${isMoney} and ${chosen}
    ) as moved where from_name <> to_name`;
}

/** The chosen entries as rows of `book_days`, of which a day may have several. */
function daysOf(chosen: RawBuilder<unknown>): RawBuilder<BookDay> {
  return sql`
    select case side when 0 then from_name else to_name end as book, currency, day,
      cast((1 - side) * amount as bigint) as debits, cast(side * amount as bigint) as credits
    from (
      select from_name, to_name, currency, day, sum(amount) as amount from (${movements(chosen)}) as movements
      group by from_name, to_name, currency, day
    ) as pairs cross join (select 0 as side union all select 1) as sides`;
}

/** Both tables are named, so that PostgreSQL reads each by its key. */
function entriesAfter(last: number): RawBuilder<unknown> {
  return sql`id > ${last} and entry_id > ${last}`;
}

async function progress({ db }: Database): Promise<{ last: number; late: number[] }> {
  const cursor = await db.selectFrom('book_days_cursor').select('last_entry').executeTakeFirst();
  // Written as a look-up for each gap, which no planner turns into a scan of the ledger.
  const { rows } = await sql<{ entry_id: number }>`
    select entry_id from book_days_gaps
    where (select id from ledger_entries where id = entry_id) is not null`.execute(db);
  return { last: cursor?.last_entry ?? 0, late: rows.map(({ entry_id }) => entry_id) };
}

/** Any number of ids, which are the database's own. */
function entriesAmong(ids: readonly number[]): RawBuilder<unknown> {
  return sql`id in (${sql.join(ids.map((id) => sql.lit(id)))})`;
}

/** The whole ledger as rows of `book_days`. Read it in a snapshot, or under the house's lock. */
async function allDays(context: Database): Promise<RawBuilder<BookDay>> {
  const { last, late } = await progress(context);
  const parts = [
    sql`select book, currency, day, debits, credits from book_days`,
    daysOf(entriesAfter(last)),
    ...(late.length > 0 ? [daysOf(entriesAmong(late))] : []),
  ];
  return sql`(${sql.join(parts, sql` union all `)}) as days`;
}

/** UTC days, written `YYYY-MM-DD`. Both are included. */
export interface Period {
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

/** A condition on the column `day`. */
export function within({ from, to }: Period): RawBuilder<unknown> {
  const start = from === undefined ? Number.MIN_SAFE_INTEGER : Date.parse(from);
  return sql`day between ${start} and ${to === undefined ? Number.MAX_SAFE_INTEGER : Date.parse(to)}`;
}

/** What left and entered each book. Call it in a snapshot, or under the house's lock. */
export async function bookTotals(context: Database, period: Period = {}): Promise<BookTotal[]> {
  const { rows } = await sql<BookTotal>`
    select book, currency, sum(debits) as debits, sum(credits) as credits from ${await allDays(context)}
    where ${within(period)} group by book, currency`.execute(context.db);
  return rows;
}

/** The same for some books, day by day, oldest first. A book may have several rows for one day. */
export async function bookDays(
  context: Database,
  names: readonly string[],
  period: Period = {},
): Promise<BookDay[]> {
  const { rows } = await sql<BookDay>`
    select * from ${await allDays(context)}
    where book in (${sql.join(names)}) and ${within(period)} order by day`.execute(context.db);
  return rows;
}

async function addToDays({ db }: Transaction, chosen: RawBuilder<unknown>): Promise<void> {
  await sql`insert into book_days (book, currency, day, debits, credits)
    select book, currency, day, sum(debits), sum(credits) from (${daysOf(chosen)}) as days
    where true group by book, currency, day
    on conflict (book, currency, day) do update
    set debits = book_days.debits + excluded.debits, credits = book_days.credits + excluded.credits`.execute(
    db,
  );
}

async function nextEntries({ db }: Database, last: number, limit: number): Promise<number[]> {
  const entries = db.selectFrom('ledger_entries').select('id').where('id', '>', last);
  return (await entries.orderBy('id').limit(limit).execute()).map(({ id }) => id);
}

async function totalSome(tx: Transaction): Promise<void> {
  const { db } = tx;
  await lockHouse(tx);
  const { last, late } = await progress(tx);
  for (const ids of slicesOf(late)) {
    await addToDays(tx, entriesAmong(ids));
    await db.deleteFrom('book_days_gaps').where('entry_id', 'in', ids).execute();
  }

  const found = await nextEntries(tx, last, ENTRIES_PER_STEP);
  const last_entry = found.at(-1);
  if (last_entry === undefined) return;
  const present = new Set(found);
  const gaps = Array.from({ length: last_entry - last }, (_, at) => last + 1 + at).filter(
    (id) => !present.has(id),
  );
  for (const ids of slicesOf(gaps))
    await db
      .insertInto('book_days_gaps')
      .values(ids.map((entry_id) => ({ entry_id })))
      .execute();
  // An entry that has committed since `found` was read is a gap, and is left for the next step.
  await addToDays(
    tx,
    sql`${entriesAfter(last)} and id <= ${last_entry} and entry_id <= ${last_entry}
      and id not in (select gaps.entry_id from book_days_gaps as gaps where gaps.entry_id > ${last})`,
  );
  await db
    .insertInto('book_days_cursor')
    .values({ singleton: 1, last_entry })
    .onConflict((conflict) => conflict.column('singleton').doUpdateSet({ last_entry }))
    .execute();
}

/** The job that keeps `book_days` close behind the ledger. */
export async function totalBooks(context: Context): Promise<void> {
  for (let step = 0; step < STEPS_PER_RUN; step += 1) {
    const { last, late } = await progress(context);
    if (late.length === 0 && (await nextEntries(context, last, 1)).length === 0) return;
    await transactAndRest(context, totalSome);
  }
}

const bothSides = (days: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  select book || ' ' || currency || ' ' || day || ' ' || side as subject,
    case side when 'debits' then debits else credits end as amount
  from ${days} cross join (select 'debits' as side union all select 'credits') as sides`;

const totalled = sql`id <= (select last_entry from book_days_cursor)
  and id not in (select gaps.entry_id from book_days_gaps as gaps)`;

export const totalChecks: readonly Check[] = [
  {
    name: {
      en: 'The books’ daily totals equal their entries',
      fr: 'Les totaux journaliers des comptes égalent leurs écritures',
    },
    recorded: bothSides(sql`book_days`),
    expected: bothSides(sql`(${daysOf(totalled)}) as days`),
  },
];
