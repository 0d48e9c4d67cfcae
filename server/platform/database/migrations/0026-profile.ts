import { serialKey, type Migration } from './migration.ts';

export const profile: Migration = (engine) => [
  `alter table members add column paypal_email text`,
  `create table bank_records (
    member_id text primary key references members,
    account_owner text not null,
    iban text not null,
    saved_at bigint not null
  )`,
  `create table disable_requests (
    id ${serialKey(engine)},
    member_id text not null references members,
    reason text not null,
    requested_at bigint not null,
    closed_at bigint
  )`,
  `create unique index one_pending_disable_request on disable_requests (member_id) where closed_at is null`,
];
