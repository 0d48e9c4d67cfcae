import { appendOnly, serialKey, type Migration } from './migration.ts';

/** Records how the price of a sold or lost painting was shared. */
export const settlements: Migration = (engine) => [
  `create table settlements (
    reference text primary key,
    painting_id text not null unique references paintings,
    life text not null,
    offer text unique references offers,
    bank_reference text unique,
    reason text,
    amount bigint not null check (amount >= 0),
    currency text not null,
    rate bigint,
    issuer_parts bigint not null,
    issuer_amount bigint not null,
    at bigint not null
  )`,
  `create table settlement_costs (
    id ${serialKey(engine)},
    settlement text not null references settlements,
    label_en text not null,
    label_fr text not null,
    amount bigint not null check (amount > 0)
  )`,
  `create index settlement_costs_by_settlement on settlement_costs (settlement)`,
  `create table settlement_shares (
    settlement text not null references settlements,
    member_id text not null references members,
    parts bigint not null check (parts > 0),
    amount bigint not null,
    paid bigint not null,
    primary key (settlement, member_id)
  )`,
  ...['settlements', 'settlement_costs', 'settlement_shares'].flatMap((table) => appendOnly(engine, table)),
  `alter table payouts add column cost bigint references settlement_costs`,
  `create unique index one_payout_per_cost on payouts (cost) where state <> 'REJECTED' and returned is null`,
];
