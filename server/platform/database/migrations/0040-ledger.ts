import { appendOnly, checked, keptInKey, serialKey, type Engine, type Migration } from './migration.ts';

/** Counts a member in or out when a holding leaves or reaches zero. A holder's country is known, and never changes. */
function countHolders(engine: Engine): string[] {
  const when = `(old.available + old.held = 0) <> (new.available + new.held = 0) and new.asset not in ('USD', 'EURO')`;
  const count = `insert into holder_counts
    select new.asset, coalesce(country, ''), case when new.available + new.held = 0 then -1 else 1 end
    from members where id = new.owner
    on conflict (painting_id, country) do update set holders = holder_counts.holders + excluded.holders`;
  const trigger = `create trigger balances_count_holders after update on balances for each row`;
  if (engine === 'sqlite') return [`${trigger} when (${when}) begin ${count}; end`];
  // PostgreSQL would parse a `when` again for each statement, whereas it keeps a function compiled.
  return [
    `create function count_holder() returns trigger language plpgsql
     as $$ begin if ${when} then ${count}; end if; return null; end $$`,
    `${trigger} execute function count_holder()`,
  ];
}

// Transfers, activity and trades have no foreign keys, each of which would cost a query a row: `audit` checks them.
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
    entry_id bigint not null,
    position integer not null,
    asset text not null,
    ${checked(engine, 'amount', 'positive')},
    from_owner text not null,
    from_book text not null,
    to_owner text not null,
    to_book text not null,
    primary key (entry_id, position)
  ) ${keptInKey(engine)}`,
  `create table balances (
    owner text not null,
    asset text not null,
    ${checked(engine, 'available', 'available_not_negative')},
    ${checked(engine, 'held', 'held_not_negative')},
    primary key (owner, asset)
  ) ${keptInKey(engine)}`,
  `create index balances_by_asset on balances (asset)`,
  `create table holder_counts (
    painting_id text not null references paintings,
    country text not null,
    holders bigint not null,
    primary key (painting_id, country)
  )`,
  ...countHolders(engine),
  `create table activity (
    member_id text not null,
    seq bigint not null,
    at bigint not null,
    kind text not null,
    status text not null,
    reference text not null,
    painting_id text,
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
  ) ${keptInKey(engine)}`,
  `create index activity_by_kind on activity (member_id, kind, seq)`,
  ...['ledger_entries', 'ledger_transfers', 'activity'].flatMap((table) => appendOnly(engine, table)),
];
