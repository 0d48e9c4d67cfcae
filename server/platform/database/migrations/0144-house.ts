import { checked, keptInKey, type Migration } from './migration.ts';

/** The house's own money, and the ledger's totals by day. A job totals the entries that already exist. */
export const house: Migration = (engine) => [
  `create table house_funds (
    reference text primary key,
    bank_reference text not null,
    ${checked(engine, 'amount', 'positive')},
    ${checked(engine, 'currency', 'currency_code')},
    at bigint not null,
    reversal text unique,
    reason text
  )`,
  `create unique index house_funds_standing on house_funds (bank_reference) where reversal is null`,
  `create table book_days (
    book text not null,
    currency text not null,
    day bigint not null,
    debits bigint not null,
    credits bigint not null,
    primary key (book, currency, day)
  ) ${keptInKey(engine)}`,
  `create table book_days_cursor (singleton integer primary key check (singleton = 1), last_entry bigint not null)`,
  `create table book_days_gaps (entry_id bigint primary key)`,
];
