import { appendOnly, serialKey, type Migration } from './migration.ts';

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
    total bigint not null check (total >= 0),
    rate bigint,
    holder text,
    bid text,
    state text not null,
    created_at bigint not null,
    expires_at bigint not null
  )`,
  `create index purchases_by_member on purchases (member_id, expires_at)`,
  `create index purchases_reserved on purchases (state, expires_at)`,
  `create table orders (
    id ${serialKey(engine)},
    reference text not null unique,
    member_id text references members,
    painting_id text not null references paintings,
    side text not null check (side in ('ASK', 'BID')),
    price bigint not null check (price > 0),
    fee_bps integer not null,
    parts bigint not null check (parts > 0),
    open_parts bigint not null check (open_parts >= 0),
    pinned_parts bigint not null check (pinned_parts >= 0),
    filled_parts bigint not null check (filled_parts >= 0),
    state text not null,
    funds bigint not null default 0 check (funds >= 0),
    cost bigint not null default 0 check (cost >= 0),
    rate bigint,
    created_at bigint not null,
    expires_at bigint,
    check (open_parts + pinned_parts + filled_parts <= parts)
  )`,
  `create index orders_on_book on orders (painting_id, side, price, id) where open_parts > 0`,
  `create index orders_expiring on orders (expires_at) where open_parts > 0`,
  `create index orders_by_member on orders (member_id, state, id)`,
  `create table pins (
    purchase text not null references purchases,
    ask text not null references orders (reference),
    price bigint not null,
    parts bigint not null check (parts > 0),
    primary key (purchase, ask)
  )`,
  `create table chargebacks (
    purchase text primary key references purchases,
    parts bigint not null,
    at bigint not null,
    reversed_at bigint
  )`,
  `create table trades (
    painting_id text not null references paintings,
    seq bigint not null,
    at bigint not null,
    price bigint not null check (price > 0),
    parts bigint not null check (parts > 0),
    buyer_id text not null references members,
    seller_id text references members,
    purchase text not null,
    ask text,
    seller_fee bigint not null,
    primary key (painting_id, seq)
  )`,
  `create index trades_by_time on trades (painting_id, at, seq)`,
  `create index trades_from_issuer on trades (buyer_id) where seller_id is null`,
  ...appendOnly(engine, 'trades'),
  `create table monthly_prices (
    painting_id text not null references paintings,
    month text not null,
    trade_seq bigint not null,
    price bigint not null,
    primary key (painting_id, month)
  )`,
];
