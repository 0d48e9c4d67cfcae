import { checked, serialKey, type Migration } from './migration.ts';

/** Adds gifts of parts. */
export const gifts: Migration = (engine) => [
  `create table gifts (
    id ${serialKey(engine)},
    reference text not null unique,
    painting_id text not null references paintings,
    ${checked(engine, 'parts', 'positive')},
    giver_id text not null references members,
    giver_name text not null,
    to_email text not null,
    recipient_id text references members,
    recipient_name text,
    message text not null,
    declared_value bigint,
    mark_value bigint not null,
    state text not null,
    offered_at bigint not null,
    expires_at bigint not null,
    closed_at bigint,
    certificate text
  )`,
  `create index gifts_by_giver on gifts (giver_id)`,
  `create index gifts_by_recipient on gifts (recipient_id)`,
  `create index gifts_by_address on gifts (to_email)`,
  `create index gifts_by_state on gifts (state, expires_at)`,
];
