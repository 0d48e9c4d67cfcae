import type { Migration } from './migration.ts';

export const staff: Migration = () => [
  `create table staff (
    id text primary key,
    email text not null unique,
    name text not null,
    role text not null,
    password_hash text,
    invitation_hash text unique,
    invitation_expires_at bigint,
    joined_at bigint,
    signed_in_at bigint,
    removed_at bigint,
    sample integer not null default 0
  )`,
  `create table staff_sessions (
    token_hash text primary key,
    staff_id text not null references staff,
    created_at bigint not null,
    used_at bigint not null
  )`,
  `create table staff_requests (
    staff_id text not null references staff,
    key text not null,
    fingerprint text not null,
    answer text,
    created_at bigint not null,
    primary key (staff_id, key)
  )`,
  `create table proposals (
    id text primary key,
    command text not null,
    input text,
    wording text not null,
    terms text not null,
    state text not null,
    proposed_by text not null references staff,
    proposed_at bigint not null,
    decided_by text,
    decided_at bigint,
    reason text
  )`,
  `create index proposals_by_time on proposals (proposed_at, id)`,
  `alter table operator_changes add column staff_email text`,
  `alter table operator_changes add column approved_by text`,
  `alter table operator_changes add column approver_email text`,
];
