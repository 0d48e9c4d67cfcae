import { serialKey, type Migration } from './migration.ts';

export const events: Migration = (engine) => [
  // No foreign keys: they would take locks out of their order.
  `create table events (
    id ${serialKey(engine)},
    seq bigint unique,
    at bigint not null,
    kind text not null,
    painting_id text,
    member_id text,
    number bigint
  )`,
  `create table event_log (
    singleton integer primary key check (singleton = 1),
    head bigint not null,
    pruned bigint not null
  )`,
  'insert into event_log values (1, 0, 0)',
];
