import type { Migration } from './migration.ts';

/** What went wrong with a payment is also written in French. Earlier rows keep their English alone. */
export const paymentProblems: Migration = () => [
  `alter table payments add column problem_fr text`,
  `alter table payment_incidents add column problem_fr text`,
];
