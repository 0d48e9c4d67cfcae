import { appendOnly, serialKey, type Migration } from './migration.ts';

export const withdrawals: Migration = (engine) => [
  `create table withdrawal_requests (
    member_id text primary key references members,
    binding text not null,
    expires_at bigint not null,
    verified_with text
  )`,
  `create table withdrawals (
    id ${serialKey(engine)},
    reference text not null unique,
    member_id text not null references members,
    amount bigint not null check (amount > 0),
    currency text not null,
    account_owner text not null,
    iban text not null,
    state text not null,
    requested_at bigint not null,
    decided_at bigint,
    reason text
  )`,
  `create index withdrawals_by_member on withdrawals (member_id, state, id)`,
  `create index withdrawals_by_state on withdrawals (state, id)`,
  `create table transfer_references (
    member_id text primary key references members,
    reference text not null unique
  )`,
  `create table bank_credits (
    bank_reference text primary key,
    reference text not null unique,
    member_id text not null references members,
    amount bigint not null check (amount > 0)
  )`,
  `create table payout_batches (
    id ${serialKey(engine)},
    reference text not null unique,
    currency text not null,
    format text not null,
    transfers integer not null check (transfers > 0),
    total bigint not null check (total > 0),
    content text not null,
    created_at bigint not null,
    exported_at bigint
  )`,
  `create table payout_items (
    withdrawal text primary key references withdrawals (reference),
    batch text not null references payout_batches (reference)
  )`,
  `create index payout_items_by_batch on payout_items (batch)`,
  `create table bank_returns (
    withdrawal text primary key references withdrawals (reference),
    reason text not null,
    deposit text unique,
    at bigint not null
  )`,
  ...['bank_credits', 'payout_items', 'bank_returns'].flatMap((table) => appendOnly(engine, table)),
];
