import { appendOnly, type Migration } from './migration.ts';

export const trading: Migration = (engine) => [
  `create table purchases (
    reference text primary key,
    member_id text not null references members,
    painting_id text not null references paintings,
    market integer not null,
    payment_method text not null,
    parts bigint not null check (parts > 0),
    listing_currency text not null,
    amount bigint not null check (amount > 0),
    fee bigint not null check (fee >= 0),
    currency text not null,
    total bigint not null check (total > 0),
    rate bigint,
    state text not null,
    created_at bigint not null,
    expires_at bigint not null
  )`,
  `create index purchases_by_member on purchases (member_id, expires_at)`,
  `create index purchases_reserved on purchases (state, expires_at)`,
  `create table trades (
    painting_id text not null references paintings,
    seq bigint not null,
    at bigint not null,
    price bigint not null check (price > 0),
    parts bigint not null check (parts > 0),
    buyer_id text not null references members,
    seller_id text references members,
    purchase text not null,
    primary key (painting_id, seq)
  )`,
  `create index trades_by_time on trades (painting_id, at, seq)`,
  ...appendOnly(engine, 'trades'),
  `create table monthly_prices (
    painting_id text not null references paintings,
    month text not null,
    trade_seq bigint not null,
    price bigint not null,
    primary key (painting_id, month)
  )`,
];
