import type { Migration } from './migration.ts';

/** Gives a primary sale its deadline and its minimum. */
export const saleTerms: Migration = () => [
  `alter table paintings add column sale_deadline bigint`,
  `alter table paintings add column sale_minimum bigint`,
  `alter table paintings add column proceeds_held integer not null default 0`,
  `alter table paintings add column refund_reason text`,
];
