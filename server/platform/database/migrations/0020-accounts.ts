import { checked, type Migration } from './migration.ts';

export const accounts: Migration = (engine) => [
  `create table members (
    id text primary key,
    email text not null unique,
    password_hash text,
    temporary_password_until bigint,
    temporary_password_used_at bigint,
    first_name text not null,
    last_name text not null,
    country text,
    birth_date text,
    phone_code text,
    phone_number text,
    phone_slug text,
    picture text references files,
    ${checked(engine, 'currency', 'currency_code')},
    language text not null,
    activity_count bigint not null default 0,
    ${checked(engine, 'owed', 'not_negative')} default 0,
    created_at bigint not null,
    consented_at bigint,
    email_verified_at bigint,
    phone_verified_at bigint,
    disabled_at bigint
  )`,
  `create index members_in_debt on members (id) where owed > 0`,
  `create table sessions (
    id text primary key,
    member_id text not null references members,
    generation integer not null,
    created_at bigint not null,
    expires_at bigint not null
  )`,
  `create index sessions_by_member on sessions (member_id)`,
  `create table codes (
    member_id text not null references members,
    purpose text not null,
    binding text not null,
    hash text not null,
    tries integer not null,
    sent_at bigint not null,
    primary key (member_id, purpose)
  )`,
  // No foreign key: a key is claimed while its member's sign-in is still being checked.
  `create table operations (
    member_id text not null,
    key text not null,
    route text,
    fingerprint text,
    result text,
    created_at bigint not null,
    primary key (member_id, key)
  )`,
];
