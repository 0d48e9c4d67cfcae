import type { Migration } from './migration.ts';

export const social: Migration = () => [
  `create table social_identities (
    issuer text not null,
    subject text not null,
    member_id text not null references members,
    created_at bigint not null,
    primary key (issuer, subject)
  )`,
  `create index social_identities_by_member on social_identities (member_id)`,
  `create table spent_nonces (nonce text primary key, expires_at bigint not null)`,
];
