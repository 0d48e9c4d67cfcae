import { appendOnly, checked, keptInKey, serialKey, type Migration } from './migration.ts';

export const trading: Migration = (engine) => [
  `create table purchases (
    reference text primary key,
    member_id text not null references members,
    painting_id text not null references paintings,
    market integer not null,
    payment_method text not null,
    ${checked(engine, 'parts', 'positive')},
    listing_currency text not null,
    ${checked(engine, 'amount', 'positive')},
    ${checked(engine, 'fee', 'not_negative')},
    currency text not null,
    ${checked(engine, 'total', 'not_negative')},
    rate bigint,
    holder text,
    bid text,
    state text not null,
    created_at bigint not null,
    expires_at bigint not null
  ) ${keptInKey(engine)}`,
  `create index purchases_by_member on purchases (member_id, expires_at) where state in ('RESERVED', 'EXPIRED')`,
  `create index purchases_reserved on purchases (expires_at) where state = 'RESERVED'`,
  `create table orders (
    id ${serialKey(engine)},
    reference text not null unique,
    member_id text references members,
    painting_id text not null references paintings,
    ${checked(engine, 'side', 'order_side')},
    ${checked(engine, 'price', 'positive')},
    fee_bps integer not null,
    ${checked(engine, 'parts', 'positive')},
    ${checked(engine, 'open_parts', 'not_negative')},
    ${checked(engine, 'pinned_parts', 'not_negative')},
    ${checked(engine, 'filled_parts', 'not_negative')},
    state text not null,
    ${checked(engine, 'funds', 'not_negative')} default 0,
    ${checked(engine, 'cost', 'not_negative')} default 0,
    rate bigint,
    created_at bigint not null,
    expires_at bigint,
    check (open_parts + pinned_parts + filled_parts <= parts)
  )`,
  // No index names a count of parts, so that a partial fill rewrites none of them.
  `create index orders_on_book on orders (painting_id, side, price, id) where state = 'OPEN'`,
  `create index orders_expiring on orders (expires_at) where state = 'OPEN' and expires_at is not null`,
  `create index orders_by_member on orders (member_id, state, id)`,
  `create table pins (
    purchase text not null references purchases,
    ask text not null references orders (reference),
    price bigint not null,
    ${checked(engine, 'parts', 'positive')},
    primary key (purchase, ask)
  ) ${keptInKey(engine)}`,
  `create table chargebacks (
    purchase text primary key references purchases,
    parts bigint not null,
    at bigint not null,
    reversed_at bigint
  )`,
  `create table trades (
    painting_id text not null,
    seq bigint not null,
    at bigint not null,
    ${checked(engine, 'price', 'positive')},
    ${checked(engine, 'parts', 'positive')},
    buyer_id text not null,
    seller_id text,
    purchase text not null,
    ask text,
    seller_fee bigint not null,
    primary key (painting_id, seq)
  ) ${keptInKey(engine)}`,
  `create index trades_by_time on trades (painting_id, at, seq)`,
  `create index trades_from_issuer on trades (buyer_id) where seller_id is null`,
  ...appendOnly(engine, 'trades'),
];
