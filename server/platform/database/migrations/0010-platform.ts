import { checked, createDomains, serialKey, type Migration } from './migration.ts';

export const platform: Migration = (engine) => [
  ...createDomains(engine),
  `create table marketplace (
    singleton integer primary key check (singleton = 1),
    id text not null,
    epoch text not null,
    secret text not null,
    play_money integer not null
  )`,
  `create table settings (name text primary key, value text not null)`,
  `create table throttles (key text primary key, count integer not null, resets_at bigint not null)`,
  `create table files (path text primary key, content ${engine === 'sqlite' ? 'blob' : 'bytea'} not null)`,
  `create table rates (
    day text primary key,
    ${checked(engine, 'usd_per_euro', 'positive')},
    made_up integer not null
  )`,
  `create table outbox (
    id ${serialKey(engine)},
    channel text not null check (channel in ('email', 'sms')),
    recipient text not null,
    subject text,
    body text not null,
    created_at bigint not null,
    expires_at bigint not null,
    state text not null,
    attempts integer not null,
    next_attempt_at bigint not null,
    last_error text
  )`,
  `create index outbox_due on outbox (state, channel, next_attempt_at)`,
  `create index outbox_by_recipient on outbox (recipient, id)`,
];
