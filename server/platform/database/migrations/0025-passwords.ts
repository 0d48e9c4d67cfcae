import type { Migration } from './migration.ts';

export const passwords: Migration = () => [
  `create table reset_links (
    hash text primary key,
    member_id text not null references members,
    binding text not null,
    expires_at bigint not null
  )`,
  `create index reset_links_by_member on reset_links (member_id)`,
  `create table captchas (
    nonce text primary key,
    network text not null,
    spent integer not null,
    expires_at bigint not null
  )`,
  `create index captchas_by_network on captchas (network, spent)`,
];
