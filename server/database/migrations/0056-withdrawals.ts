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
  ...appendOnly(engine, 'bank_credits'),
];
