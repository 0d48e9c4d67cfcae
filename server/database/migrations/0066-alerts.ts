import type { Migration } from './migration.ts';

export const alerts: Migration = () => [
  `alter table members add column activity_mail integer not null default 1`,
  `alter table members add column mailed_count bigint not null default 0`,
  `update members set mailed_count = activity_count`,
  `create index members_to_mail on members (id) where activity_mail = 1 and mailed_count < activity_count`,
];
