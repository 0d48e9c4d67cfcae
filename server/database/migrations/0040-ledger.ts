import { appendOnly, serialKey, type Migration } from './migration.ts';

export const ledger: Migration = (engine) => [
  `create table ledger_entries (
    id ${serialKey(engine)},
    reference text not null,
    step text not null,
    kind text not null,
    at bigint not null,
    unique (reference, step)
  )`,
  `create table ledger_transfers (
    entry_id bigint not null references ledger_entries,
    position integer not null,
    asset text not null,
    amount bigint not null check (amount > 0),
    from_owner text not null,
    from_book text not null,
    to_owner text not null,
    to_book text not null,
    primary key (entry_id, position)
  )`,
  `create table balances (
    owner text not null,
    asset text not null,
    available bigint not null constraint available_not_negative check (available >= 0),
    held bigint not null constraint held_not_negative check (held >= 0),
    primary key (owner, asset)
  )`,
  `create index balances_by_asset on balances (asset)`,
  `create table activity (
    member_id text not null references members,
    seq bigint not null,
    at bigint not null,
    kind text not null,
    status text not null,
    reference text not null,
    painting_id text references paintings,
    market integer,
    payment_method text,
    quantity bigint not null,
    part_price bigint,
    listing_currency text,
    fee bigint not null,
    total bigint not null,
    parts_change bigint not null,
    wallet_change bigint not null,
    rate bigint,
    note text,
    primary key (member_id, seq)
  )`,
  `create index activity_by_kind on activity (member_id, kind, seq)`,
  ...['ledger_entries', 'ledger_transfers', 'activity'].flatMap((table) => appendOnly(engine, table)),
];
