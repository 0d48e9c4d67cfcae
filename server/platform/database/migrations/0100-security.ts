import { serialKey, type Migration } from './migration.ts';

export const security: Migration = (engine) => [
  `create table token_secret (singleton integer primary key check (singleton = 1), secret text not null)`,
  `alter table sessions add column device text not null default ''`,
  `alter table sessions add column device_name text`,
  `alter table sessions add column address text not null default ''`,
  `alter table sessions add column last_used_at bigint not null default 0`,
  `alter table sessions add column inherited_generation integer`,
  // Each use put the expiry 90 days ahead.
  `update sessions set last_used_at = expires_at - 7776000000, inherited_generation = generation`,
  `create table sign_ins (
    id ${serialKey(engine)},
    member_id text not null references members,
    method text not null,
    succeeded integer not null,
    device text,
    device_name text,
    address text not null,
    created_at bigint not null
  )`,
  `create index sign_ins_by_member on sign_ins (member_id, id)`,
  `create table authenticators (
    owner text primary key,
    secret text not null,
    confirmed_at bigint,
    last_step bigint not null
  )`,
  `create table recovery_codes (
    owner text not null references authenticators,
    hash text not null,
    primary key (owner, hash)
  )`,
  `alter table codes add column takes_authenticator integer not null default 0`,
];
