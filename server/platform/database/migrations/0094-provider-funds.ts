import type { Migration } from './migration.ts';

/**
 * A payment keeps the net amount that its provider took back, and its fees. What was booked until now went back whole
 * or not at all, and is counted so that it is not booked again.
 */
export const providerFunds: Migration = () => [
  `alter table payments add column taken_back bigint not null default 0 check (taken_back >= 0)`,
  `alter table payments add column fees bigint not null default 0`,
  `alter table payments add column revision integer not null default 0`,
  `update payments set taken_back = collected
   where state = 'REFUNDED' or purchase in (select purchase from chargebacks where reversed_at is null)`,
  `alter table chargebacks drop column reversed_at`,
  `update practice_payments set status = 'REFUNDED'
   where reference in (select purchase from payments where taken_back > 0)`,
  // PayPal's reversals were noted as dealt with, but not booked. They must get through if they are sent again.
  `delete from payment_events where provider = 'paypal'`,
  `create table payment_reports (
    purchase text not null references payments,
    id text not null,
    at bigint not null,
    body text not null,
    primary key (purchase, id)
  )`,
  `create table payment_incidents (
    id text primary key,
    provider text not null,
    kind text not null check (kind in ('refusal', 'unknown', 'unbooked')),
    subject text not null,
    problem text not null,
    at bigint not null,
    dismissed_at bigint,
    unique (subject, problem)
  )`,
];
