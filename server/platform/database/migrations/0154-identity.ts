import { serialKey, type Migration } from './migration.ts';

const THIRTY_DAYS_S = 30 * 24 * 60 * 60;

/** Adds identity checks. Those who are already members have thirty days before the threshold stops them. */
export const identity: Migration = (engine) => [
  `alter table members add column verified_name text`,
  `alter table members add column identity_due_at bigint`,
  `update members set identity_due_at = 1000 * (${THIRTY_DAYS_S} + ${
    engine === 'sqlite' ? 'unixepoch()' : 'extract(epoch from now())::bigint'
  })`,
  `create table identity_checks (
    id ${serialKey(engine)},
    member_id text not null references members,
    method text not null,
    session text unique,
    state text not null,
    failure text,
    document text,
    staff text,
    note text,
    started_at bigint not null,
    changed_at bigint not null,
    next_poll_at bigint
  )`,
  `create index identity_checks_by_member on identity_checks (member_id, id)`,
  `create index identity_checks_to_poll on identity_checks (next_poll_at) where next_poll_at is not null`,
  `create index purchases_paid_outside on purchases (member_id, created_at) where payment_method <> 'smart_amount'`,
];
