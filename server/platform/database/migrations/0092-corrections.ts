import { appendOnly, type Migration } from './migration.ts';

const onPostgres = [
  `alter table bank_credits add column attempt integer not null default 1`,
  `alter table bank_credits drop constraint bank_credits_pkey, add primary key (bank_reference, attempt)`,
];

/** SQLite cannot change a table's key, so its rows are copied to a new one. */
const onSqlite = [
  `create table new_bank_credits (
    bank_reference text not null,
    reference text not null unique,
    member_id text not null references members,
    amount bigint not null check (amount > 0),
    attempt integer not null default 1,
    primary key (bank_reference, attempt)
  )`,
  `insert into new_bank_credits select *, 1 from bank_credits`,
  `drop table bank_credits`,
  `alter table new_bank_credits rename to bank_credits`,
  ...appendOnly('sqlite', 'bank_credits'),
];

/** Records reversed deposits and adjustments, and lets a bank reference be credited again after its reversal. */
export const corrections: Migration = (engine) => [
  ...(engine === 'postgres' ? onPostgres : onSqlite),
  `create table corrections (
    reference text primary key,
    member_id text not null references members,
    amount bigint not null check (amount <> 0),
    deposit text unique references bank_credits (reference),
    reason text not null,
    at bigint not null
  )`,
  ...appendOnly(engine, 'corrections'),
];
