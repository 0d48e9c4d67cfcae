import type { Migration } from './migration.ts';

export const alerts: Migration = () => [
  `alter table members add column activity_mail integer not null default 1`,
  `alter table members add column mailed_count bigint not null default 0`,
  `update members set mailed_count = activity_count`,
  `alter table members add column mail_due integer not null default 0`,
  // Not on the two counts: PostgreSQL would then add a member to each of their indexes again at every trade.
  `create index members_to_mail on members (id) where mail_due = 1`,
];
