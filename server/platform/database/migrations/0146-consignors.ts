import { appendOnly, serialKey, type Migration } from './migration.ts';

export const consignors: Migration = (engine) => [
  `create table consignors (
    id text primary key,
    name text not null,
    folded_name text not null unique,
    email text,
    address text,
    account_owner text,
    iban text,
    created_at bigint not null
  )`,
  `create table consignments (
    painting_id text primary key references paintings,
    consignor_id text not null references consignors,
    commission_bps integer not null check (commission_bps between 0 and 10000),
    overpaid bigint not null check (overpaid >= 0)
  )`,
  `create index consignments_by_consignor on consignments (consignor_id)`,
  `create table consignor_lines (
    id ${serialKey(engine)},
    consignor_id text not null references consignors,
    painting_id text references paintings,
    kind text not null,
    reference text,
    currency text not null,
    parts bigint not null,
    gross bigint not null,
    commission bigint not null,
    at bigint not null
  )`,
  `create index consignor_lines_by_consignor on consignor_lines (consignor_id, at)`,
  `create index consignor_lines_by_painting on consignor_lines (painting_id)`,
  ...appendOnly(engine, 'consignor_lines'),
  `create table payouts (
    id ${serialKey(engine)},
    reference text not null unique,
    consignor_id text references consignors,
    amount bigint not null check (amount > 0),
    currency text not null,
    account_owner text not null,
    iban text not null,
    state text not null,
    requested_at bigint not null,
    decided_at bigint,
    reason text,
    batch text references payout_batches (reference),
    returned text
  )`,
  `create index payouts_by_batch on payouts (batch)`,
];
