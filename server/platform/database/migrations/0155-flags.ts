import { serialKey, type Migration } from './migration.ts';

/** Adds what staff review before a member's money goes out. */
export const flags: Migration = (engine) => [
  `create table flags (
    id ${serialKey(engine)},
    member_id text not null references members,
    kind text not null,
    subject text not null,
    facts text not null,
    raised_at bigint not null,
    cleared_at bigint,
    cleared_by text,
    note text,
    unique (member_id, kind, subject)
  )`,
  `create index flags_open on flags (member_id) where cleared_at is null`,
];
