import type { Migration } from './migration.ts';

export const payments: Migration = () => [
  `create table payments (
    purchase text primary key references purchases,
    provider text not null,
    provider_id text unique,
    state text not null
      check (state in ('WAITING', 'DECLINED', 'PENDING', 'PAID', 'REFUNDING', 'REFUNDED', 'CLOSED')),
    reason text,
    collected bigint check (collected > 0),
    collected_currency text,
    refund_attempt integer not null default 0,
    refund_id text,
    problem text,
    checked_at bigint not null default 0,
    next_check_at bigint
  )`,
  `create index payments_due on payments (next_check_at) where next_check_at is not null`,
  `create table payment_tickets (
    hash text primary key,
    purchase text not null references payments,
    kind text not null,
    expires_at bigint not null
  )`,
  `create table payment_events (
    provider text not null,
    id text not null,
    at bigint not null,
    primary key (provider, id)
  )`,
  `create table practice_payments (
    reference text primary key,
    status text not null,
    clears_at bigint
  )`,
];
