import { appendOnly, type Migration } from './migration.ts';

export const dividends: Migration = (engine) => [
  `create table dividends (
    reference text primary key,
    painting_id text not null references paintings,
    year integer not null,
    amount bigint not null check (amount > 0),
    issuer_amount bigint not null check (issuer_amount >= 0),
    currency text not null,
    rate bigint,
    at bigint not null,
    unique (painting_id, year)
  )`,
  `create table dividend_shares (
    dividend text not null references dividends,
    member_id text not null references members,
    parts bigint not null check (parts > 0),
    amount bigint not null check (amount >= 0),
    paid bigint not null check (paid >= 0),
    primary key (dividend, member_id)
  )`,
  ...['dividends', 'dividend_shares'].flatMap((table) => appendOnly(engine, table)),
];
