import { appendOnly, type Migration } from './migration.ts';

const onPostgres = [
  `alter table dividends add column attempt integer not null default 1,
    drop constraint dividends_painting_id_year_key, add unique (painting_id, year, attempt)`,
];

/** SQLite cannot drop a constraint, so the dividends are copied to a new table, and so are the shares that name them. */
const onSqlite = [
  `create table new_dividends (
    reference text primary key,
    painting_id text not null references paintings,
    year integer not null,
    amount bigint not null check (amount > 0),
    issuer_amount bigint not null check (issuer_amount >= 0),
    currency text not null,
    rate bigint,
    at bigint not null,
    attempt integer not null default 1,
    unique (painting_id, year, attempt)
  )`,
  `create table new_dividend_shares (
    dividend text not null references new_dividends,
    member_id text not null references members,
    parts bigint not null check (parts > 0),
    amount bigint not null check (amount >= 0),
    paid bigint not null check (paid >= 0),
    primary key (dividend, member_id)
  )`,
  `insert into new_dividends select *, 1 from dividends`,
  `insert into new_dividend_shares select * from dividend_shares`,
  `drop table dividend_shares`,
  `drop table dividends`,
  ...['dividends', 'dividend_shares'].flatMap((table) => [
    `alter table new_${table} rename to ${table}`,
    ...appendOnly('sqlite', table),
  ]),
];

/** Adds work that is applied in steps, and lets a dividend be reversed and its year paid again. */
export const tasks: Migration = (engine) => [
  `create table tasks (
    reference text primary key,
    kind text not null,
    created_at bigint not null,
    started_at bigint
  )`,
  `create table task_steps (
    task text not null references tasks,
    position integer not null,
    amount bigint not null,
    items text not null,
    primary key (task, position)
  )`,
  ...(engine === 'postgres' ? onPostgres : onSqlite),
  `create table dividend_reversals (
    reference text primary key,
    dividend text not null unique references dividends,
    reason text not null,
    at bigint not null
  )`,
  ...appendOnly(engine, 'dividend_reversals'),
];
